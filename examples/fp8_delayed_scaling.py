"""An fp8 layer whose output is fp8 too, scaled by the largest magnitudes of earlier steps.

    python examples/fp8_delayed_scaling.py

Scaling a tensor by its own amax takes another pass over it. With delayed scaling, the one kernel multiplies, adds the
bias, applies the activation, narrows the result by the scale of earlier steps, and records the amax for later ones.
The host never reads a scale. The price is that a sudden rise saturates for one step.
"""

import torch
from torch import Tensor, nn

import tensile_triton as tt

device = "cuda" if torch.cuda.is_available() else "cpu"
tokens, width = (2048, 2048) if device == "cuda" else (64, 128)  # the CPU only interprets the kernels
is_mi300 = device == "cuda" and torch.version.hip and "gfx942" in torch.cuda.get_device_properties(0).gcnArchName
FP8 = torch.float8_e4m3fnuz if is_mi300 else torch.float8_e4m3fn  # the one that the matrix instructions take


class Fp8Layer(nn.Module):
    """gelu(linear(x)), for inference. It takes and returns an fp8 tensor with a scale; their product is the value."""

    def __init__(self, linear: nn.Linear, steps: int = 16, headroom: float = 2.0) -> None:
        super().__init__()
        weight, weight_scale = tt.quantize(linear.weight.T, FP8, "tensor", operand="b")
        self.weight, self.weight_scale = nn.Buffer(weight), nn.Buffer(weight_scale)
        self.bias = nn.Buffer(linear.bias.detach())
        self.history = nn.Buffer(torch.zeros(steps, device=weight.device))  # of amax, the latest first
        self.headroom = headroom

    def forward(self, x: Tensor, x_scale: Tensor) -> tuple[Tensor, Tensor]:
        peak = self.history.max()
        scale = torch.where(peak > 0, self.headroom * peak / torch.finfo(FP8).max, 1.0)
        self.history.copy_(self.history.roll(1))
        y = tt.gemm(
            x,
            self.weight,
            scale_a=x_scale,
            scale_b=self.weight_scale,
            bias=self.bias,
            activation="gelu",
            amax=self.history[:1],  # taken before scale_d, so it is right even when the output saturates
            scale_d=1 / scale,
            out_dtype=FP8,
        )
        return y, scale


torch.manual_seed(0)
linear = nn.Linear(width, 2 * width, device=device).requires_grad_(False)
layer, errors = Fp8Layer(linear), []
for step, size in enumerate([1, 1, 1.5, 20, 20, 20]):  # the inputs grow gently, and then jump
    x = size * torch.randn(tokens, width, device=device)
    y, scale = layer(*tt.quantize(x, FP8, "tensor"))
    exact = nn.functional.gelu(linear(x))
    errors.append(((y.float() * scale - exact).norm() / exact.norm()).item())
    saturated = (y.float().abs() == torch.finfo(FP8).max).float().mean()
    amax = layer.history[0]
    print(f"Step {step}: amax {amax:5.2f}, scale {scale:.4f}, error {errors[-1]:5.1%}, {saturated:.1%} saturated")
