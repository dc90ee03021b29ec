"""The tensors that a call of some size passes to `gemm`."""

from dataclasses import dataclass

from ..errors import UnsupportedError
from ..problem import TensorDescriptor

dense = TensorDescriptor.dense


@dataclass(frozen=True)
class Shape:
    """In torch's terms."""

    m: int
    n: int
    k: int
    batch: int
    layout: str

    def __post_init__(self) -> None:
        if 0 in (self.m, self.n, self.k, self.batch):
            raise UnsupportedError("the product is empty")

    @classmethod
    def from_column_major(cls, m: int, n: int, k: int, batch: int, trans_a: str, trans_b: str) -> "Shape":
        """BLAS computes the transposed product, so its A is torch's `b` and its B is torch's `a`."""
        return cls(n, m, k, batch, (trans_b + trans_a).upper().replace("C", "T"))

    def matrix(self, name: str, dtype: str, leading: int = 0, batch_stride: int | None = None) -> TensorDescriptor:
        """`a`, `b` or a tensor of the output's shape. A leading dimension that is too small means a dense one."""
        operands = {"a": (self.m, self.k, self.layout[0]), "b": (self.k, self.n, self.layout[1])}
        rows, columns, letter = operands.get(name, (self.m, self.n, "N"))
        lines, length = (rows, columns) if letter == "N" else (columns, rows)
        leading = max(leading, length)
        strides = (lines * leading if batch_stride is None else batch_stride, leading, 1)
        stored = TensorDescriptor(dtype, (self.batch, lines, length), strides)
        return stored if letter == "N" else stored.transposed

    def scale(self, operand: str, scaling: str) -> TensorDescriptor:
        """The scale of `a` or `b`, as `quantize` returns it."""
        if scaling == "tensor":
            return dense("float32")
        if scaling == "vector":
            return dense("float32", self.m, 1) if operand == "a" else dense("float32", 1, self.n)
        raise UnsupportedError(f"{scaling} scales are not supported")
