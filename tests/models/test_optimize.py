"""`optimize` on transformers' families and on plain torch modules, against the stock model in float64."""

import copy
import io
import subprocess
import sys

import pytest
import torch
import torch.nn.functional as F
from cases import DEVICE
from exact import launches, watching
from torch import nn
from toy_models import FAMILIES, WIDTH, assert_alike, optimized, outcome, tokens, toy

import tensile_triton as tt

pytestmark = pytest.mark.filterwarnings("ignore")


def exact(model):
    return copy.deepcopy(model).double()


@pytest.mark.parametrize("family", FAMILIES)
def test_logits_and_gradients_match(family):
    stock, ids = toy(family), tokens()
    model, changed, left = optimized(stock)
    counts = dict(zip(("gated_mlp", "norm", "experts", "rope"), FAMILIES[family][1:], strict=True))
    assert changed == {kind: n for kind, n in counts.items() if n} | {"loss": 1}
    assert left == ({} if counts["rope"] else {"rope: it has several ways to rotate": 1})
    torch.testing.assert_close(model.state_dict(), stock.state_dict(), rtol=0, atol=0)
    pairs = counts["experts"] + counts["rope"]
    with launches(counts["norm"] + 3 * counts["gated_mlp"] + 2 * pairs - (family == "Phi3")):
        model(ids)
    assert_alike(outcome(model, ids), outcome(exact(stock), ids))
    assert optimized(model)[1:] == ({}, left)


@pytest.mark.parametrize("family", ["Llama", "GptOss"])
def test_generating_saving_and_pickling(family, tmp_path):
    stock, ids = toy(family).eval(), tokens(1, 4)
    model = optimized(stock)[0]
    options = {"max_new_tokens": 3, "min_new_tokens": 3, "do_sample": False}
    assert model.generate(ids, **options).equal(stock.generate(ids, **options))
    for name, item in (("ours", model), ("stock", stock)):
        item.save_pretrained(tmp_path / name)
    for path in (tmp_path / "stock").iterdir():
        assert (tmp_path / "ours" / path.name).read_bytes() == path.read_bytes()
    torch.save(model, file := io.BytesIO())
    with launches():
        assert torch.load(io.BytesIO(file.getvalue()), weights_only=False)(ids).logits.equal(model(ids).logits)


def checkpointed(model):
    model.gradient_checkpointing_enable()
    return model.train()


def with_lora(model):
    peft = pytest.importorskip("peft")
    torch.manual_seed(0)
    return peft.get_peft_model(model, peft.LoraConfig(target_modules=["up_proj", "q_proj"], init_lora_weights=False))


def hooked(model):
    model.model.layers[0].mlp.gate_proj.register_forward_hook(lambda module, inputs, output: 2 * output)
    return model


def with_another_activation(model):
    model.model.layers[0].mlp.act_fn = nn.Softsign()
    return model


@pytest.mark.parametrize("change", [checkpointed, with_lora, hooked, with_another_activation])
@pytest.mark.parametrize("first", [True, False])
def test_a_model_may_change_before_or_after(change, first):
    stock, ids = toy("Llama"), tokens()
    model = tt.optimize(change(copy.deepcopy(stock))) if first else change(optimized(stock)[0])
    assert_alike(outcome(model, ids), outcome(change(stock).double(), ids))


@pytest.mark.parametrize(
    ("family", "path", "change"),
    [
        ("Llama", "input_layernorm", lambda layer: setattr(layer, "variance_epsilon", 1.0)),
        ("GptOss", "mlp.experts", lambda layer: setattr(layer, "limit", 0.5)),
        ("Mixtral", "mlp.experts", lambda layer: setattr(layer, "act_fn", nn.Softsign())),
        ("Mixtral", "mlp.experts", lambda layer: layer.act_fn.register_forward_hook(lambda module, x, y: 2 * y)),
    ],
)
def test_a_layer_follows_a_later_change(family, path, change):
    stock, x = toy(family), torch.randn(2, WIDTH, device=DEVICE)
    routes = (torch.tensor([[0, 1], [1, 3]], device=DEVICE), x[:, :2]) if "experts" in path else ()
    ours, theirs = (model.model.layers[0].get_submodule(path) for model in (optimized(stock)[0], exact(stock)))
    for layer in (ours, theirs):
        change(layer)
    assert_alike({"y": ours(x, *routes)}, {"y": theirs(x.double(), *routes)})


@pytest.mark.parametrize(
    "keywords",
    [{"num_items_in_batch": 9}, {"num_items_in_batch": torch.tensor(9)}, {"shift_labels": torch.arange(14).view(2, 7)}],
)
def test_the_keywords_of_the_loss(keywords):
    stock, ids = toy("Phi3"), tokens()
    assert_alike(outcome(optimized(stock)[0], ids, **keywords), outcome(exact(stock), ids, **keywords))


def test_autocast_is_no_less_exact_than_torchs():
    stock, ids = toy("Llama"), tokens()
    with torch.autocast(DEVICE, torch.bfloat16):
        ours, theirs = outcome(optimized(stock)[0], ids), outcome(stock, ids)
    wanted = outcome(exact(stock), ids)
    assert [item.dtype for item in ours.values()] == [item.dtype for item in theirs.values()]
    errors = [
        sum((found[name] - item).norm() / item.norm() for name, item in wanted.items()) for found in (ours, theirs)
    ]
    assert errors[0] < 1.2 * errors[1]


@pytest.mark.parametrize("family", ["Llama", "Qwen3Moe"])
def test_compiling_in_one_graph(family):
    stock, ids = toy(family), tokens()
    model = optimized(stock)[0]
    model.compile(fullgraph=True, backend="aot_eager")
    with launches():
        assert_alike(outcome(model, ids, use_cache=False), outcome(exact(stock), ids))


@pytest.mark.parametrize("family", ["Llama", "Phi3", "Qwen3Moe"])
def test_compiling_for_inference_keeps_the_gate_in_the_gemm(family):
    stock, x = toy(family).model.layers[0].mlp.bfloat16(), torch.randn(2, 20, WIDTH, device=DEVICE).bfloat16()
    layer = optimized(stock)[0]
    with torch.no_grad(), watching() as problems:
        found = torch.compile(layer, fullgraph=True, backend="aot_eager", dynamic=True)(x)
        assert problems[-2].function and found.equal(layer(x))


def test_compiling_a_gate_with_constants():
    stock, x = toy("GptOss").model.layers[0].mlp.experts, torch.randn(2, WIDTH, device=DEVICE)
    routes = torch.tensor([[0, 1], [1, 3]], device=DEVICE), x[:, :2]
    with torch.no_grad():
        found = torch.compile(optimized(stock)[0], fullgraph=True, backend="eager")(x, *routes)
    assert_alike({"y": found}, {"y": exact(stock)(x.double(), *routes)})


@pytest.mark.parametrize("each_linear", [False, True])
def test_fsdp(each_linear, tmp_path):
    from torch.distributed.fsdp import fully_shard

    stock, ids = toy("DeepseekV3"), tokens()
    model, backend = optimized(stock)[0], "nccl" if DEVICE == "cuda" else "gloo"
    torch.distributed.init_process_group(backend, f"file://{tmp_path}/store", rank=0, world_size=1)
    try:
        mesh = torch.distributed.init_device_mesh(DEVICE, (1,))
        linears = [item for item in model.modules() if each_linear and type(item) is nn.Linear]
        for module in (*linears, *model.model.layers, model):
            fully_shard(module, mesh=mesh)
        found = {name: getattr(item, "to_local", item.clone)() for name, item in outcome(model, ids).items()}
    finally:
        torch.distributed.destroy_process_group()
    assert_alike(found, outcome(exact(stock), ids))


class Block(nn.Module):
    """Its layers' names and order say nothing of their parts."""

    def __init__(self, formula, bias=False):
        super().__init__()
        self.formula, self.dropout = formula, nn.Dropout(0.5)
        self.a, self.b, self.c = (nn.Linear(*sizes, bias) for sizes in ((WIDTH, 96), (96, WIDTH), (WIDTH, 96)))

    def forward(self, x):
        return self.formula(self, x)


class Norm(nn.Module):
    def __init__(self, formula):
        super().__init__()
        self.formula, self.other, self.tiny, self.weight = formula, 0.5, 0.01, nn.Parameter(torch.randn(WIDTH))

    def forward(self, x):
        return self.formula(x, self.weight, self.tiny)


def rms(x):
    return x.square().mean(-1, keepdim=True).sqrt()


ELSE, UNKNOWN = "it computes something else", "its gate is not a known one"
MODULES = {
    "swiglu": (lambda: Block(lambda m, x: m.b(m.a(x) * F.silu(m.c(x)))), "gated_mlp", None),
    "spelled out": (lambda: Block(lambda m, x: m.b((g := m.a(x)) * g.sigmoid() * m.c(x))), "gated_mlp", None),
    "bias": (lambda: Block(lambda m, x: m.b(F.silu(m.a(x)) * m.c(x)), True), "gated_mlp", "it has a bias"),
    "far clamp": (lambda: Block(lambda m, x: m.b(F.silu(m.a(x)).clamp(max=5e3) * m.c(x))), "gated_mlp", UNKNOWN),
    "dropout": (lambda: Block(lambda m, x: m.b(m.dropout(F.silu(m.a(x)) * m.c(x)))).eval(), "gated_mlp", UNKNOWN),
    "residual": (lambda: Block(lambda m, x: x + m.b(F.silu(m.a(x)) * m.c(x))), "gated_mlp", ELSE),
    "scaled input": (lambda: Block(lambda m, x: m.b(F.silu(m.a(2 * x)) * m.c(x))), "gated_mlp", ELSE),
    "rms": (lambda: Norm(lambda x, w, eps: F.rms_norm(x, (WIDTH,), w, eps)), "norm", None),
    "eps outside": (lambda: Norm(lambda x, w, eps: x / (rms(x) + eps) * w), "norm", ELSE),
    "centred": (lambda: Norm(lambda x, w, eps: F.layer_norm(x, (WIDTH,), w, None, eps)), "norm", ELSE),
    "torch's": (lambda: nn.LayerNorm(WIDTH), "norm", "torch has its own kernel for it"),
}


@pytest.mark.parametrize("name", MODULES)
def test_a_layer_is_known_by_what_it_computes(name):
    make, kind, reason = MODULES[name]
    stock, x, state = make().to(DEVICE), torch.randn(3, 5, WIDTH, device=DEVICE), torch.get_rng_state()
    model, changed, left = optimized(stock)
    assert torch.get_rng_state().equal(state)
    assert (changed, left) == (({}, {f"{kind}: {reason}": 1}) if reason else ({kind: 1}, {}))
    assert_alike({"y": model(x), "row": model(x[0, 0])}, {"y": (y := exact(stock)(x.double())), "row": y[0, 0]})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"quantize": "int3"}, "int3"),
        ({"quantize": "int4", "group_size": 5}, "group_size"),
        ({"group_size": 32}, "no f"),
    ],
)
def test_a_wrong_argument_changes_nothing(options, cause):
    model = MODULES["swiglu"][0]()
    with pytest.raises(tt.ArgumentError, match=cause):
        tt.optimize(model, **options)
    assert type(model) is Block and type(model.a) is nn.Linear


@pytest.mark.filterwarnings("ignore:.*torch.jit.script")
def test_a_scripted_part_is_passed_over():
    _, changed, left = optimized(nn.Sequential(torch.jit.script(nn.ReLU()), MODULES["swiglu"][0]()))
    assert (changed, left) == ({"gated_mlp": 1}, {})


SCRIPT = """
import torch, tensile_triton as tt
class Mlp(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.last = torch.nn.Linear(32, 64, False), torch.nn.Linear(32, 32, False)
    def forward(self, x):
        gate, up = self.first(x).chunk(2, -1)
        return self.last(gate.relu() * up)
model = torch.nn.Sequential(Mlp())
model(model(torch.ones(2, 32)))
print(tt.stats().optimized, tt.stats().calls)
"""


def test_run_optimizes_with_no_edit(tmp_path):
    (script := tmp_path / "script.py").write_text(SCRIPT)
    command = [sys.executable, "-m", "tensile_triton", "run", "--optimize", "--quantize", "int8", script]
    assert subprocess.check_output(command, text=True) == "{'gated_mlp': 1, 'quantized': 2} 4\n"


@pytest.mark.gpu
def test_a_real_architecture_generates_the_same_tokens():
    """SmolLM2-135M's sizes, with random weights."""
    sizes = {"hidden_size": 576, "intermediate_size": 1536, "num_attention_heads": 9, "num_key_value_heads": 3}
    transformers, ids = pytest.importorskip("transformers"), tokens(2, 12)
    config = transformers.LlamaConfig(vocab_size=49152, num_hidden_layers=30, initializer_range=0.04, **sizes)
    with torch.device(DEVICE):
        stock = transformers.LlamaForCausalLM(config).eval()
    found, wanted = (item.generate(ids, max_new_tokens=20, do_sample=False) for item in (optimized(stock)[0], stock))
    assert found.equal(wanted) and len(wanted.unique()) > 30
