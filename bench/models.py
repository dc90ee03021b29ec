"""Whole models under `tt.enable()` beside stock torch: python -m bench.models [NAME...] [--optimize] [--compile]

It needs transformers. The models have their real widths and vocabularies, and random weights. They have only a few
layers, so the head weighs more than in a whole model; --layers adds more. A ratio is torch's time over ours.
"""

import argparse
import contextlib
import copy
import faulthandler
import gc
import multiprocessing
import statistics
import time
from collections.abc import Callable
from typing import Any

import torch
import transformers

import tensile_triton as tt

Step = Callable[[], object]

_LLAMA_3_8B = {"vocab_size": 128256, "hidden_size": 4096, "intermediate_size": 14336, "num_key_value_heads": 8}
_QWEN_2_5_1_5B = {"vocab_size": 151936, "hidden_size": 1536, "intermediate_size": 8960, "tie_word_embeddings": True}
_QWEN_2_5_1_5B |= {"num_attention_heads": 12, "num_key_value_heads": 2}
MODELS: dict[str, tuple[str, dict[str, int]]] = {
    "llama": ("LlamaForCausalLM", _LLAMA_3_8B | {"num_hidden_layers": 4}),
    "qwen": ("Qwen2ForCausalLM", _QWEN_2_5_1_5B | {"num_hidden_layers": 8}),
    "moe": ("Qwen3MoeForCausalLM", {"num_hidden_layers": 2, "head_dim": 128}),
    "gpt2": ("GPT2LMHeadModel", {"num_hidden_layers": 4}),
    "bert": ("BertForMaskedLM", {"num_hidden_layers": 4}),
}
_SECONDS = 1.2  # time spent measuring each line of the report
_ROUND_SECONDS = 0.02
_TOKENS = 16, 512  # sequences, and their length
_WORKERS = 9  # that compile kernels beforehand
_WATCHDOG_SECONDS = 500  # for each model
_STEPS = ("prefill", "eager decode", "training step", "graphed decode")
_INT4 = "graphed decode, int4"


def build(name: str, device: str, **sizes: int) -> Any:
    """The named model, in float32 and without dropout."""
    kind, defaults = getattr(transformers, MODELS[name][0]), MODELS[name][1]
    with torch.device(device):
        return kind(kind.config_class(**defaults | sizes)).eval()


def steps(model: Any, batch: int, length: int) -> dict[str, Step]:
    """The steps to time, by name. An encoder does not decode, so one short query stands in for that."""
    ids = torch.randint(model.config.vocab_size, (batch, length), device=model.device)
    optimizer = torch.optim.AdamW(model.parameters(), 1e-6, fused=True)
    with torch.no_grad():
        filled = getattr(model.base_model(ids), "past_key_values", None)

    @torch.no_grad()
    def prefill() -> object:
        return model(ids).logits

    @torch.no_grad()
    def decode() -> object:
        if filled is None:
            return model(ids[:1, :16]).logits
        cache = copy.copy(filled)  # every step extends the same context
        cache.layers = [copy.copy(layer) for layer in filled.layers]
        return model(ids[:, :1], past_key_values=cache).logits

    def train() -> None:
        model(ids, labels=ids).loss.backward()
        optimizer.step()
        optimizer.zero_grad()

    return {"prefill": prefill, "eager decode": decode, "training step": train}


def compare(stock_step: Step, our_step: Step, policy: str, device: str, graphed: bool = False) -> str:
    """A report line for one step. torch and ours are timed alternately, since GPU and host clocks both drift."""
    modes: list[Callable[[], Any]] = [contextlib.nullcontext, lambda: tt.enable(policy, devices=(device,))]
    runs = []
    for mode, step in zip(modes, (stock_step, our_step), strict=True):
        with mode():
            step()  # which compiles
            before, _, after = tt.stats(), step(), tt.stats()
            runs.append(_captured(step) if graphed else step)
    left = sum(after.left_to_torch.values()) - sum(before.left_to_torch.values())
    repeats = max(1, round(_ROUND_SECONDS / _seconds(runs[0], 1, device)))
    times: list[list[float]] = [[], []]
    end = time.perf_counter() + _SECONDS
    while time.perf_counter() < end or len(times[0]) < 4:
        for at in (0, 1) if len(times[0]) % 2 else (1, 0):
            with modes[at]():
                times[at].append(_seconds(runs[at], repeats, device))
    low, ratio, high = statistics.quantiles(stock / ours for stock, ours in zip(*times, strict=True))
    stock, ours = (1e3 * statistics.median(samples) for samples in times)
    rerouted = after.calls - before.calls
    figures = f"{ratio:5.3f} {low:5.2f}-{high:4.2f} {stock:9.3f} {ours:9.3f} {len(times[0]):7}"
    return f"{figures} {rerouted:5} of {rerouted + left}"


def _seconds(step: Step, repeats: int, device: str) -> float:
    """The seconds per step, after one untimed call in which `enable` fills its routing cache again."""
    wait = torch.get_device_module(device).synchronize
    step()
    wait()
    start = time.perf_counter()
    for _ in range(repeats):
        step()
    wait()
    return (time.perf_counter() - start) / repeats


def _captured(step: Step) -> Step:
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        step()
    return graph.replay


def _contenders(name: str, options: argparse.Namespace, int4: bool, device: str, **sizes: int) -> list[Any]:
    """The stock model, and a copy that shares its parameters."""
    stock = build(name, device, **sizes).bfloat16()
    ours = copy.deepcopy(stock, {id(item): item for item in stock.parameters()})
    if options.optimize:
        tt.optimize(ours, quantize="int4" if int4 else None)
    if options.compile:
        torch.compiler.reset()  # all models share their outermost code, which runs eagerly once compiled too often
        for model in (stock, ours):
            model.compile(dynamic=False)
    return [stock, ours]


def _step(found: dict[str, Step], label: str) -> Step:
    return found.get(label, found["eager decode"])


def _compile(name: str, options: argparse.Namespace, label: str) -> None:
    """One layer has all the kernels. The processes may run out of memory, but this only saves time."""
    with contextlib.suppress(RuntimeError), tt.enable(options.policy):
        models = _contenders(name, options, label == _INT4, "cuda", num_hidden_layers=1)
        torch.cuda.empty_cache()
        for model in reversed(models) if options.compile else models[1:]:
            if label == "training step":  # without the optimiser's memory
                ids = torch.zeros(_TOKENS, dtype=torch.int64, device="cuda")
                model(ids, labels=ids).loss.backward()
            else:
                _step(steps(model, *_TOKENS), label)()


def report(name: str, options: argparse.Namespace, labels: tuple[str, ...], device: str, **sizes: int) -> None:
    stock, ours = (steps(model, *_TOKENS) for model in _contenders(name, options, _INT4 in labels, device, **sizes))
    for label in labels:
        line = compare(_step(stock, label), _step(ours, label), options.policy, device, "graphed" in label)
        print(f"{name:6} {label:20} {line}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(MODELS), help=", ".join(MODELS))
    parser.add_argument("--policy", default="auto")
    parser.add_argument("--optimize", action="store_true", help="our side also gets tt.optimize")
    parser.add_argument("--compile", action="store_true", help="both sides get torch.compile")
    parser.add_argument("--layers", type=int, help="in place of each model's few")
    options = parser.parse_args()
    sizes = {"num_hidden_layers": options.layers} if options.layers else {}
    groups = [_STEPS, (_INT4,)] if options.optimize else [_STEPS]
    jobs = [(name, options, label) for name in options.names for labels in groups for label in labels[-2:]]
    with multiprocessing.get_context("spawn").Pool(min(_WORKERS, len(jobs)), maxtasksperchild=1) as pool:
        pool.starmap(_compile, jobs, chunksize=1)
    print(f"{'':27} ratio  quartiles  torch ms   ours ms  rounds on our kernels")
    for name in options.names:
        faulthandler.dump_traceback_later(_WATCHDOG_SECONDS, exit=True)
        for labels in groups:
            report(name, options, labels, "cuda", **sizes)
            gc.collect()  # a model's memory is held by cycles
    print("Left to torch:", *sorted(tt.stats().left_to_torch), sep="\n  ")


if __name__ == "__main__":
    main()
