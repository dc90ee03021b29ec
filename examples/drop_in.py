"""Train an ordinary torch model on this package's kernels, with no change to the model.

    python examples/drop_in.py

`tensile-triton run SCRIPT` does the same for a script that you would rather not edit.
"""

import copy

import torch
from torch import nn

import tensile_triton as tt

device = "cuda" if torch.cuda.is_available() else "cpu"
tokens, width = (2048, 1024) if device == "cuda" else (32, 64)  # the CPU only interprets the kernels


def train(model: nn.Module, x: torch.Tensor, y: torch.Tensor) -> list[float]:
    optimizer, losses = torch.optim.SGD(model.parameters(), lr=0.01 * width), []
    for _ in range(3):
        with torch.autocast(device, torch.bfloat16):
            loss = nn.functional.mse_loss(model(x), y)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return losses


torch.manual_seed(0)
model = nn.Sequential(nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width)).to(device)
x = torch.randn(tokens, width, device=device)
torchs = train(copy.deepcopy(model), x, x.roll(1, -1))

# On a GPU, plain tt.enable() is enough, and it leaves to torch the products that torch is measured to win.
before = tt.stats().calls
with tt.enable(policy="always", devices=[device]):
    ours = train(model, x, x.roll(1, -1))
rerouted = tt.stats().calls - before

for step, (expected, found) in enumerate(zip(torchs, ours, strict=True)):
    print(f"Step {step}: the loss is {found:.4f}, against {expected:.4f} with torch's kernels")
print(f"{rerouted} products were rerouted, forward and backward. Left to torch: {tt.stats().left_to_torch or 'none'}")
