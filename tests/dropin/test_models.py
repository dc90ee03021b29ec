"""Hugging Face's models under `enable`. They need transformers, which is not a dependency."""

import copy
import importlib

import pytest
import torch
from cases import DEVICE
from exact import launches, rerouting

pytestmark = pytest.mark.filterwarnings("ignore:the .* library is estimated")

WIDTH, LAYERS, LENGTH, STEPS = (256, 2, 128, 20) if DEVICE == "cuda" else (64, 1, 16, 3)
VOCABULARY = 2 * WIDTH
SIZES = {"hidden_size": WIDTH, "intermediate_size": 2 * WIDTH, "num_hidden_layers": LAYERS, "num_attention_heads": 4}
SMALL = {
    "llama": SIZES | {"num_key_value_heads": 4},
    "gpt2": {"n_embd": WIDTH, "n_inner": 2 * WIDTH, "num_hidden_layers": LAYERS, "n_head": 4},
    "bert": SIZES,
}


def small(name):
    pytest.importorskip("transformers")
    model = importlib.import_module("bench.models").build(name, DEVICE, vocab_size=VOCABULARY, **SMALL[name])
    return model.bfloat16(), torch.randint(VOCABULARY, (2, LENGTH), device=DEVICE)


def logits_and_gradients(model, ids):
    output = model(ids, labels=ids)
    gradients = torch.autograd.grad(output.loss, list(model.parameters()))
    return output.logits.float(), torch.cat([gradient.float().flatten() for gradient in gradients])


@pytest.mark.parametrize("name", SMALL)
def test_logits_and_gradients_are_as_close_to_float32_as_torchs(name):
    model, ids = small(name)
    exact, stock = logits_and_gradients(copy.deepcopy(model).float(), ids), logits_and_gradients(model, ids)
    with rerouting(), launches():
        ours = logits_and_gradients(model, ids)
    errors = [
        ((found - wanted).norm() / (torchs - wanted).norm()).item()
        for found, torchs, wanted in zip(ours, stock, exact, strict=True)
    ]
    print(f"{name}: our error over torch's is {errors[0]:.3f} for the logits and {errors[1]:.3f} for the gradients")
    assert max(errors) < 1.1


def test_a_short_training_run_tracks_torchs_loss():
    initial, ids = small("llama")

    def losses():
        model, found = copy.deepcopy(initial).float(), []
        optimizer = torch.optim.AdamW(model.parameters(), 3e-4)
        for _ in range(STEPS):
            with torch.autocast(DEVICE, torch.bfloat16):
                found.append(model(ids, labels=ids).loss)
            found[-1].backward()
            optimizer.step()
            optimizer.zero_grad()
        return torch.stack(found).detach()

    stock = losses()
    with rerouting(), launches():
        ours = losses()
    print(f"the loss falls from {stock[0]:.4f} to {stock[-1]:.4f} with torch, and to {ours[-1]:.4f} with ours")
    assert (ours - stock).abs().max() < 0.02 * (stock[0] - stock[-1])
