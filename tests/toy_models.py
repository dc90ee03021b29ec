"""transformers' model families at a toy size, with weights that make every layer count."""

import copy

import pytest
import torch
from cases import DEVICE

import tensile_triton as tt

VOCABULARY, WIDTH = 75, 64
COMMON = {"vocab_size": VOCABULARY, "hidden_size": WIDTH, "intermediate_size": 96, "num_hidden_layers": 1}
COMMON |= {"num_attention_heads": 2, "num_key_value_heads": 2, "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
EXPERTS = {"num_experts_per_tok": 2, "moe_intermediate_size": 32}
LATENT = {"kv_lora_rank": 16, "q_lora_rank": 16, "qk_rope_head_dim": 8, "qk_nope_head_dim": 8, "v_head_dim": 8}
SHARED = {"n_routed_experts": 4, "n_group": 1, "topk_group": 1, "first_k_dense_replace": 0}
# Each family's settings, and its numbers of gated MLPs, norms, expert layers and RoPEs.
FAMILIES = {
    "Llama": ({}, 1, 3, 0, 1),
    "Mistral": ({}, 1, 3, 0, 1),
    "Qwen2": ({"tie_word_embeddings": True}, 1, 3, 0, 1),
    "Qwen3": ({"head_dim": 32}, 1, 5, 0, 1),
    "Gemma": ({"head_dim": 32}, 1, 3, 0, 1),
    "Gemma2": ({"head_dim": 32, "final_logit_softcapping": 2.0}, 1, 5, 0, 1),
    "Phi3": ({}, 1, 3, 0, 1),
    "Mixtral": ({"num_local_experts": 4, "output_router_logits": True}, 0, 3, 1, 1),
    "Qwen3Moe": (EXPERTS | {"num_experts": 4}, 0, 5, 1, 1),
    "Olmoe": ({"num_experts_per_tok": 2, "num_experts": 4}, 0, 5, 1, 1),
    "DeepseekV3": (EXPERTS | LATENT | SHARED, 1, 5, 1, 0),
    "GptOss": ({"num_experts_per_tok": 2, "num_local_experts": 4, "head_dim": 32}, 0, 3, 1, 1),
}


def toy(family, **changes):
    transformers = pytest.importorskip("transformers")
    config = getattr(transformers, f"{family}Config")(**COMMON | FAMILIES[family][0] | changes)
    model = transformers.AutoModelForCausalLM.from_config(config, experts_implementation="eager")
    for name, parameter in model.named_parameters():
        parameter.data.normal_(0, 1.0 if parameter.ndim == 1 or "gate_up" in name else 0.2)
    return model.to(DEVICE)


def tokens(*shape):
    return torch.randint(3, VOCABULARY, shape or (2, 7), device=DEVICE)


def optimized(model, **options):
    """A copy, with what `optimize` changed in it and what it left alone."""
    before, model = tt.stats(), tt.optimize(copy.deepcopy(model), **options)
    counts = ((getattr(before, name), getattr(tt.stats(), name)) for name in ("optimized", "left_alone"))
    return model, *({key: n - old.get(key, 0) for key, n in new.items() if n != old.get(key)} for old, new in counts)


def outcome(model, ids, **keywords):
    """The logits, the loss and every gradient."""
    model.zero_grad()
    output = model(ids, **{"labels": ids.where(ids % 5 > 0, -100)} | keywords)
    output.loss.backward()
    gradients = {name: item.grad for name, item in model.named_parameters() if item.requires_grad}
    return {"logits": output.logits, "loss": output.loss} | gradients


def assert_alike(found, wanted):
    """To float32's error, at the scale of each tensor."""
    assert found.keys() == wanted.keys()
    for name, item in wanted.items():
        tolerance, message = 2e-5 * item.abs().max().item(), f"{name}: {{}}".format
        torch.testing.assert_close(found[name].double(), item.double(), rtol=0, atol=tolerance, msg=message)
