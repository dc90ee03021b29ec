"""The functions that users call: from torch's tensors to a plan, and back."""

from .fused import gemm, plan
from .torchlike import matmul

__all__ = ["gemm", "matmul", "plan"]
