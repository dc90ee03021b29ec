"""The functions that users call: from torch's tensors to a plan, and back."""

from .contractions import einsum, tensordot
from .fused import gemm, plan
from .grouped import grouped_gemm
from .quantizing import quantize
from .ragged import grouped_mm
from .swizzling import swizzle
from .torchlike import matmul, scaled_mm

__all__ = [
    "einsum",
    "gemm",
    "grouped_gemm",
    "grouped_mm",
    "matmul",
    "plan",
    "quantize",
    "scaled_mm",
    "swizzle",
    "tensordot",
]
