"""A shape to time, and the vendor's way to multiply it."""

from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

from tensile_triton.measure.timing import Operands, Product, operand_sets
from tensile_triton.problem import Problem, plain_problem

DTYPES = {
    "half": "bfloat16",
    "fp8": "float8_e4m3fn",
    "fp8_fast": "float8_e4m3fn",
    "tf32": "float32",
    "float32": "float32",
}


@dataclass(frozen=True)
class Shape:
    m: int
    n: int
    k: int
    batch: int = 1
    layout: str = "NT"
    arithmetic: str = "half"

    @property
    def problem(self) -> Problem:
        problem = plain_problem(self.m, self.n, self.k, self.batch, self.layout, DTYPES[self.arithmetic])
        return replace(problem, tf32=self.arithmetic == "tf32", fast_accum=self.arithmetic == "fp8_fast")

    @property
    def arguments(self) -> dict[str, Any]:
        """For `gemm`."""
        return {
            "precision": "tf32" if self.arithmetic == "tf32" else "ieee",
            "fast_accum": self.arithmetic == "fp8_fast",
        }

    def operands(self) -> list[Operands]:
        return operand_sets(self.m, self.n, self.k, self.batch, self.layout, getattr(torch, DTYPES[self.arithmetic]))

    def vendor(self) -> Product:
        """This also puts torch's TF32 setting as the shape asks."""
        torch.backends.cuda.matmul.fp32_precision = self.arguments["precision"]
        if not self.arithmetic.startswith("fp8"):
            return torch.matmul
        one, fast = torch.ones((), device="cuda"), self.arguments["fast_accum"]

        def scaled_mm(a: Tensor, b: Tensor) -> Tensor:
            return torch._scaled_mm(a, b, one, one, out_dtype=torch.bfloat16, use_fast_accum=fast)

        return scaled_mm
