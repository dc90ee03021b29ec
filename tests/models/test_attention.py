"""Decoding with grouped-query attention and a mask, against the stock model in float64."""

import copy

import pytest
import torch
from cases import DEVICE
from toy_models import assert_alike, optimized, tokens, toy

pytestmark = pytest.mark.filterwarnings("ignore")
transformers = pytest.importorskip("transformers")

GROUPED = {"num_attention_heads": 8, "num_key_value_heads": 2, "head_dim": 16}


@pytest.fixture
def seen(monkeypatch):
    """The heads and the length of each query that torch's attention gets, and the heads of its keys."""
    calls, sdpa = [], torch.nn.functional.scaled_dot_product_attention

    def noting(query, key, *arguments, **keywords):
        calls.append((*query.shape[1:3], key.shape[1]))
        return sdpa(query, key, *arguments, **keywords)

    monkeypatch.setattr(torch.nn.functional, "scaled_dot_product_attention", noting)
    return calls


@torch.no_grad()
def decoded(model, ids, static, wrap=lambda model: model):
    """The logits of each of the last two tokens, in a batch that is padded on the left."""
    mask = (torch.arange(ids.shape[1]) >= torch.arange(len(ids))[:, None]).long().to(DEVICE)
    cache = transformers.StaticCache(model.config, 16) if static else transformers.DynamicCache(config=model.config)
    model(ids[:, :-2], attention_mask=mask[:, :-2], past_key_values=cache)
    step, ends = wrap(model), (ids.shape[1] - 1, ids.shape[1])
    return {
        end: step(ids[:, end - 1 : end], attention_mask=mask[:, :end], past_key_values=cache).logits for end in ends
    }


@pytest.mark.parametrize(
    ("family", "changes", "static"),
    [
        ("Llama", {}, False),
        ("Llama", {"num_key_value_heads": 1}, True),
        ("Mistral", {"sliding_window": 4}, False),
        ("Qwen3", {"num_key_value_heads": 4}, True),
        ("Gemma", {}, False),
    ],
)
def test_a_masked_token_attends_with_no_copy_of_the_cache(family, changes, static, seen):
    stock, ids = toy(family, **GROUPED | changes).eval(), tokens(3, 9)
    model, changed, _ = optimized(stock)
    found, heads = decoded(model, ids, static), stock.config.num_key_value_heads
    assert changed["attention"] == 1 and seen == [(8, 7, 8), *[(heads, 8 // heads, heads)] * 2]
    assert_alike(found, decoded(copy.deepcopy(stock).double(), ids, static))
    assert "attention" not in optimized(model)[1]


def test_under_torch_compile_only_the_optimized_model_changes():
    stock, ids, heads = toy("Llama", **GROUPED).eval(), tokens(3, 9), []

    def backend(graph, _):
        calls = graph.graph.find_nodes(op="call_function", target=torch.nn.functional.scaled_dot_product_attention)
        heads.extend(node.args[0].meta["example_value"].shape[1] for node in calls)
        return graph

    for model, expected in ((optimized(stock)[0], {2}), (stock, {8})):
        heads.clear()
        found = decoded(model, ids, True, torch.compile(backend=backend, fullgraph=True))
        assert set(heads) == expected
        assert_alike(found, decoded(copy.deepcopy(stock).double(), ids, True))


@pytest.mark.parametrize(("mask_heads", "biased"), [(1, False), (8, False), (1, True)])
def test_what_differs_between_heads_is_kept_apart(mask_heads, biased):
    layer = optimized(toy("Llama", **GROUPED))[0].model.layers[0].self_attn
    shapes = (3, 8, 1, 16), (3, 2, 21, 16), (3, 2, 21, 24), (3, mask_heads, 1, 21), (1, 8, 1, 21)
    q, k, v, mask, bias = given = [torch.randn(shape, device=DEVICE, requires_grad=True) for shape in shapes]
    attend = transformers.modeling_utils.ALL_ATTENTION_FUNCTIONS["sdpa"]
    found, _ = attend(layer, q, k, v, mask, scaling=0.3, position_bias=bias if biased else None)
    keys, values = (item.double().repeat_interleave(4, 1) for item in (k, v))
    wanted = ((0.3 * q.double() @ keys.mT + mask + biased * bias).softmax(-1) @ values).transpose(1, 2)
    outcomes = ([item, *torch.autograd.grad(item.square().sum(), given[:3])] for item in (found, wanted))
    assert_alike(*(dict(enumerate(outcome)) for outcome in outcomes))


def test_eager_attention_and_another_packages_are_left_in_place(monkeypatch):
    assert "attention" not in optimized(toy("GptOss", **GROUPED))[1]
    functions = transformers.modeling_utils.ALL_ATTENTION_FUNCTIONS
    monkeypatch.setitem(functions._global_mapping, "sdpa", theirs := lambda *_, **__: None)
    assert "attention" not in optimized(toy("Llama", **GROUPED))[1] and functions["sdpa"] is theirs
