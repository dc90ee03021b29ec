"""The functions that users call: from torch's tensors to a plan, and back."""

from .gemm import gemm, plan
from .matmul import matmul

__all__ = ["gemm", "matmul", "plan"]
