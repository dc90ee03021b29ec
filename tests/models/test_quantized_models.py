"""Quantising a model, saving it, and loading checkpoints, against the stock model with the same rounded weights."""

import copy
import json
import re

import pytest
import torch
from cases import DEVICE
from torch.nn.utils import prune
from toy_models import COMMON, assert_alike, optimized, outcome, tokens, toy

import tensile_triton as tt

Q = tt.QuantizedWeight
pytestmark = pytest.mark.filterwarnings("ignore")


def rounded(stock, model):
    """The stock model in float64, with the values of the other's quantised weights."""
    twin = copy.deepcopy(stock).double()
    for name, module in model.named_modules():
        for key, weight in getattr(module, "quantized", {}).items():
            values = weight.dequantize()
            twin.get_parameter(f"{name}.{key}").data.copy_(values.mT if getattr(module, "is_transposed", 0) else values)
    return twin


def weights_of(model):
    layers = ((name, getattr(module, "quantized", {})) for name, module in model.named_modules())
    return {f"{name}.{key}": item.dequantize() for name, weights in layers for key, item in weights.items()}


@torch.no_grad()
def assert_same_logits(model, wanted):
    ids = tokens(1, 5)
    assert_alike({"logits": model(ids).logits}, {"logits": wanted(ids).logits})


@pytest.mark.parametrize(
    ("family", "format", "layers"),
    [
        ("Llama", "int4", 7),
        ("Phi3", "int8", 4),
        ("Qwen2", "fp8", 7),
        ("Mixtral", "nvfp4", 5),
        ("DeepseekV3", "fp8_block", 9),
        ("GptOss", "mxfp4", 5),
    ],
)
def test_quantising_saving_and_loading(family, format, layers, tmp_path):
    stock = toy(family).eval()
    model, changed, left = optimized(stock, quantize=format)
    assert changed["quantized"] == layers and [n for why, n in left.items() if why.startswith("quantized")] == [1]
    assert_same_logits(model, rounded(stock, model))
    model.save_pretrained(tmp_path)
    loaded, other = tt.load_quantized(tmp_path, device=DEVICE), optimized(toy(family), quantize=format)[0]
    other.load_state_dict(model.state_dict())
    for copied in (loaded, other):
        torch.testing.assert_close(weights_of(copied), weights_of(model), rtol=3e-7, atol=0)
        torch.testing.assert_close(dict(copied.named_parameters()), dict(model.named_parameters()), rtol=0, atol=0)
        torch.testing.assert_close(dict(copied.named_buffers()), dict(model.named_buffers()), rtol=0, atol=0)


@pytest.mark.parametrize("format", ["int4", "int8", "fp8", "fp8_block", "mxfp4", "nvfp4"])
def test_transformers_reads_what_is_saved(format, tmp_path):
    pytest.importorskip("compressed_tensors")
    stock = toy("Llama", hidden_size=128, intermediate_size=256).bfloat16()
    (model := optimized(stock, quantize=format)[0]).save_pretrained(tmp_path)
    theirs = type(stock).from_pretrained(tmp_path, dtype=torch.bfloat16)
    theirs(tokens().cpu())  # it expands the weights at the first call
    for name, values in weights_of(model).items():
        torch.testing.assert_close(theirs.get_parameter(name).float(), values.cpu(), rtol=2**-6, atol=0)  # it rounds


def test_qlora():
    peft, stock, ids = pytest.importorskip("peft"), toy("Llama"), tokens()
    model, found = optimized(stock, quantize="int4")[0], []
    for base in (rounded(stock, model).float(), model):
        torch.manual_seed(0)
        config = peft.LoraConfig(target_modules=["up_proj", "q_proj"], init_lora_weights=False)
        found.append(peft.get_peft_model(base, config))
    assert_alike(outcome(found[1], ids), outcome(found[0].double(), ids))


def made(kind, **settings):
    kind = getattr(pytest.importorskip("transformers"), kind)
    return kind(kind.config_class(**COMMON | settings))


def adapted(family, **settings):
    peft = pytest.importorskip("peft")
    return peft.get_peft_model(toy(family), peft.LoraConfig(target_modules=["q_proj"], **settings))


def pruned():
    prune.random_unstructured((model := toy("Llama")).model.layers[0].mlp.up_proj, "weight", 0.5)
    return model


@pytest.mark.parametrize(
    ("make", "kept"),
    [
        (lambda: made("MambaForCausalLM"), {"x_proj", "dt_proj", "out_proj", "lm_head"}),
        (lambda: made("LlamaForSequenceClassification"), {"score"}),
        (lambda: made("LlamaModel", intermediate_size=4), {"down_proj"}),
        (pruned, {"up_proj", "lm_head"}),
        (lambda: adapted("Llama"), {"lm_head"}),
        (lambda: adapted("Llama", use_dora=True), {"q_proj", "lm_head"}),
        (lambda: adapted("Llama", modules_to_save=["o_proj"]), {"o_proj.modules_to_save.default", "lm_head"}),
        (lambda: adapted("Olmoe", target_parameters=["experts.down_proj"]), {"experts", "lm_head"}),
    ],
)
def test_the_layers_that_quantising_spares(make, kept):
    layers = dict(tt.optimize(make(), quantize="int8").named_modules())
    names = (name for name, item in layers.items() if hasattr(item, "fused_experts") or type(item) is torch.nn.Linear)
    left = (name.removesuffix(".base_layer") for name in names if not hasattr(layers[name], "quantized"))
    assert {re.sub(r".*(attn|mlp|mixer|model)\.", "", name) for name in left if "lora_" not in name} == kept


@pytest.mark.parametrize("way", ["whole", "without its head", "inside an adapter"])
def test_the_configuration_names_the_saved_layers(way):
    model = adapted("Llama") if way == "inside an adapter" else toy("Llama")
    shared = model.config
    tt.optimize(model.model if way == "without its head" else model, quantize="int8")
    model = model.unload() if way == "inside an adapter" else model
    targets = model.config.quantization_config["config_groups"]["group_0"]["targets"]
    for target, name in zip(targets, weights_of(model), strict=True):
        assert re.fullmatch(target.removeprefix("re:"), name.removesuffix(".weight"))
    assert model.model.config is model.config
    assert hasattr(shared, "quantization_config") == (way == "without its head")


def test_quantised_layers_refuse_what_they_cannot_follow():
    model = tt.optimize(toy("Olmoe"), quantize="int8")
    with pytest.raises(tt.ArgumentError, match="load first"):
        model.load_state_dict(toy("Olmoe").state_dict())
    with pytest.raises(tt.UnsupportedError, match="4 or 8 bits"):
        model.load_state_dict(
            model.state_dict() | {"model.layers.0.self_attn.q_proj.weight_shape": torch.tensor([64, 4])}
        )
    (experts := model.model.layers[0].mlp.experts).act_fn = torch.nn.Softsign()
    with pytest.raises(tt.UnsupportedError, match="cannot be replaced"):
        experts(torch.ones(1, 64), torch.tensor([[0, 1]]), torch.ones(1, 2))


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("GraniteMoeForCausalLM", {"num_local_experts": 2}),
        ("PhimoeForCausalLM", {"num_local_experts": 2}),
        ("LlamaForSequenceClassification", {}),
        ("LlamaForCausalLM", {"tie_word_embeddings": True}),
    ],
)
def test_loading_gives_the_saved_model(kind, settings, tmp_path):
    (model := tt.optimize(made(kind, **settings), quantize="int8")).save_pretrained(tmp_path)
    loaded = tt.load_quantized(tmp_path, device="cpu")
    torch.testing.assert_close(loaded.state_dict(), model.state_dict(), rtol=0, atol=0)
    assert type(loaded) is type(model) and len([*loaded.parameters()]) == len([*model.parameters()])


def words(*shape):
    return torch.randint(-(2**31), 2**31, shape, dtype=torch.int32)


def scales(*shape):
    return (torch.rand(shape) / 20 + 0.01).half()


def gptq(n, k):
    g_idx = torch.randperm(k, generator=torch.Generator().manual_seed(k)).int() // 32
    return {"qweight": words(k // 8, n), "qzeros": words(k // 32, n // 8), "scales": scales(k // 32, n), "g_idx": g_idx}


def awq(n, k):
    return {"qweight": words(k, n // 8), "qzeros": words(k // 32, n // 8), "scales": scales(k // 32, n)}


def fp8(n, k):
    return {"weight": torch.randn(n, k).to(torch.float8_e4m3fn), "weight_scale_inv": scales(1, 1).float()}


def mxfp4(experts, n, k):
    blocks = torch.randint(256, (experts, n, k // 32, 16), dtype=torch.uint8)
    return {"blocks": blocks, "scales": torch.randint(120, 125, blocks.shape[:-1], dtype=torch.uint8)}


def rewrite(folder, tensors, settings):
    """In two shards with an index."""
    safetensors = pytest.importorskip("safetensors.torch")
    (folder / "model.safetensors").unlink(missing_ok=True)
    files = {key: f"part-{at % 2}.safetensors" for at, key in enumerate(tensors)}
    for name in set(files.values()):
        safetensors.save_file({key: tensors[key].contiguous() for key in files if files[key] == name}, folder / name)
    (folder / "model.safetensors.index.json").write_text(json.dumps({"metadata": {}, "weight_map": files}))
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"quantization_config": settings}))


def checkpoint(folder, family, scheme, make):
    """Random entries under the names that real checkpoints have, and the stock model with their values."""
    (stock := toy(family)).save_pretrained(folder)
    plain, stored = pytest.importorskip("safetensors.torch").load_file(folder / "model.safetensors"), {}
    for key, item in plain.items():
        if not re.search(r"experts\.\w+_proj$" if scheme == "mxfp4" else r"(_proj|\.w\d)\.weight$", key):
            stored[key] = item
            continue
        entries = make(*item.mT.shape if item.ndim == 3 else item.shape)
        prefix, values = key.removesuffix("weight") + "_" * (item.ndim == 3), Q.from_checkpoint(scheme, entries)
        stored |= {prefix + name: entry for name, entry in entries.items()}
        plain[key] = values.dequantize().mT if item.ndim == 3 else values.dequantize()
    rewrite(folder, plain, None)
    return stored, type(stock).from_pretrained(folder, experts_implementation="eager").double().to(DEVICE)


@pytest.mark.parametrize(
    ("family", "scheme", "make", "settings"),
    [
        ("Qwen2", "gptq", gptq, {"quant_method": "gptq", "bits": 4}),
        ("Mixtral", "gptq_v2", gptq, {"quant_method": "gptq", "bits": 4, "checkpoint_format": "gptq_v2"}),
        ("Qwen3Moe", "awq", awq, {"quant_method": "awq", "bits": 4, "version": "GEMM"}),
        ("DeepseekV3", "fp8", fp8, {"quant_method": "fp8", "weight_block_size": [128, 128]}),
        ("GptOss", "mxfp4", mxfp4, {"quant_method": "mxfp4"}),
    ],
)
def test_loading_a_checkpoint(family, scheme, make, settings, tmp_path):
    stored, wanted = checkpoint(tmp_path, family, scheme, make)
    spare = {"model.layers.0.self_attn.o_proj.input_scale": torch.ones(()), "model.layers.1.eh_proj.weight": scales(2)}
    rewrite(tmp_path, stored | spare, settings)
    model = tt.load_quantized(tmp_path, device=DEVICE)
    assert_same_logits(model, wanted)
    model.save_pretrained(tmp_path / "again")
    again = tt.load_quantized(tmp_path / "again", device=DEVICE)
    torch.testing.assert_close(weights_of(again), weights_of(model), rtol=0, atol=0)


DOWN, AWQ, FP8 = "model.layers.0.mlp.down_proj.", {"quant_method": "awq"}, {"quant_method": "fp8"}


@pytest.mark.parametrize(
    ("changes", "settings", "cause"),
    [
        ({}, None, "no quantization_config"),
        ({}, {"quant_method": "bitsandbytes"}, "quantised by bitsandbytes"),
        ({}, {"quant_method": "gptq", "bits": 3}, "3 bits"),
        ({}, AWQ | {"version": "gemv"}, "gemv"),
        ({DOWN + "qzeros": None}, AWQ, "down_proj: .* qzeros must be present"),
        ({"model.norm.weight": None}, AWQ, "lacks 1 .* model.norm.weight"),
        ({"model.layers.0.mlp.act.scales": torch.ones(96)}, AWQ, "fit no layer"),
        ({DOWN + key: item for key, item in awq(64, 64).items()}, AWQ, r"\(64, 64\) in the checkpoint"),
    ],
)
def test_a_checkpoint_that_cannot_be_loaded(changes, settings, cause, tmp_path):
    stored = checkpoint(tmp_path, "Llama", "awq", awq)[0] | changes
    rewrite(tmp_path, {key: item for key, item in stored.items() if item is not None}, settings)
    with pytest.raises(tt.Error, match=cause):
        tt.load_quantized(tmp_path, device="cpu")


def test_loading_keeps_a_head_of_its_own_and_a_float32_router(tmp_path):
    """The configuration says that the head is tied, and the packer gave each expert a bias of zeros."""
    stored = checkpoint(tmp_path, "DeepseekV3", "fp8", fp8)[0]
    rewrite(tmp_path, stored | {"model.layers.0.mlp.experts.0.down_proj.bias": torch.zeros(64)}, FP8)
    path, router = tmp_path / "config.json", "model.layers.0.mlp.gate.weight"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"tie_word_embeddings": True}))
    model = tt.load_quantized(tmp_path, device="cpu", dtype=torch.bfloat16)
    assert model.lm_head.weight.equal(stored["lm_head.weight"].bfloat16())
    wide = "gate.weight" in model._keep_in_fp32_modules_strict  # as in transformers 5.27, but not 5.17
    assert model.get_parameter(router).equal(stored[router] if wide else stored[router].bfloat16())
    assert model.get_parameter(router).dtype is (torch.float32 if wide else torch.bfloat16)
    rewrite(tmp_path, {key: item for key, item in stored.items() if "e_score" not in key}, FP8)
    with pytest.raises(tt.ArgumentError, match=r"lacks 1 .*e_score_correction_bias"):
        tt.load_quantized(tmp_path, device="cpu")


def test_a_damaged_file_is_named(tmp_path):
    rewrite(tmp_path, checkpoint(tmp_path, "Llama", "awq", awq)[0], AWQ)
    for name in ("config.json", "generation_config.json", "model.safetensors.index.json", "part-1.safetensors"):
        whole = (tmp_path / name).read_bytes()
        (tmp_path / name).write_bytes(whole[:-9])
        with pytest.raises(tt.ArgumentError, match=f"/{name} cannot be read"):
            tt.load_quantized(tmp_path, device="cpu")
        (tmp_path / name).write_bytes(whole)
    (path := tmp_path / "config.json").write_text(path.read_text().replace('"silu"', '"SILU"'))
    with pytest.raises(tt.ArgumentError, match=r"config\.json cannot be read: .*SILU"):
        tt.load_quantized(tmp_path, device="cpu")
    with pytest.raises(tt.ArgumentError, match="dtype must be"):
        tt.load_quantized(tmp_path, dtype="auto")
