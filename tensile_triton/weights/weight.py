"""`QuantizedWeight`, and the plain tensors that stand for it in a call of `gemm`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

from ..backends import backend_of
from ..dtypes import WIDE_FLOATS, name_of
from ..errors import ArgumentError, ArgumentTypeError, UnsupportedError
from ..problem import WeightFormat
from ..problem.formats import WEIGHT_SCALES
from ..runtime.devices import default_device, target_of
from .checkpoints import read_checkpoint
from .packing import Source, pack, row_chunks, to_codes, to_words, values
from .rounding import rounded


@dataclass(frozen=True, eq=False, repr=False)
class QuantizedWeight:
    """A frozen weight of the shape (N, K), or a stack of experts (E, N, K), packed for the kernels of its device.

    Make one with `quantize` or `from_checkpoint`. Its fields are private, and may change: store the checkpoint.
    """

    format: WeightFormat
    k: int
    words: Tensor  # int32 (..., words, N), contiguous along the words
    scales: Tensor  # int32 (..., words of scales, N)
    order: Tensor | None = None  # (..., K): the checkpoint's column at each packed position, if they differ
    block_rows: int = 1  # neighbouring rows that have the same group scales
    transposed: bool = False

    @classmethod
    def quantize(cls, weight: Tensor, format: str, group_size: int | None = None) -> "QuantizedWeight":
        """Round a weight to "int4", "int8", "fp8", "fp8_block", "mxfp4" or "nvfp4"."""
        if not isinstance(weight, Tensor):
            raise ArgumentTypeError(f"weight must be a tensor, but is {type(weight).__name__}")
        if weight.ndim not in (2, 3) or not weight.numel() or name_of(weight.dtype) not in WIDE_FLOATS:
            found = f"{name_of(weight.dtype)} {(*weight.shape,)}"
            raise ArgumentError(f"weight must hold floats of 16 bits or more, as (N, K) or (E, N, K), but is {found}")
        sources = (rounded(matrix, format, group_size) for matrix in _matrices(weight.detach()))
        return from_sources(weight.shape[:-2], sources, weight.device)

    @classmethod
    def from_checkpoint(cls, scheme: str, tensors: Mapping[str, Tensor]) -> "QuantizedWeight":
        """Read one layer's entries, which go by their last names, such as "qweight". They may have a leading E."""
        stack, sources = read_checkpoint(scheme, tensors)
        device = next(tensors[key].device for key in ("qweight", "weight_packed", "weight", "blocks") if key in tensors)
        return from_sources(stack, sources, device)

    @classmethod
    def stack(cls, experts: Sequence["QuantizedWeight"]) -> "QuantizedWeight":
        """One (E, N, K) weight from E of the same shape and format."""
        if not isinstance(experts, Sequence) or not all(isinstance(item, QuantizedWeight) for item in experts):
            raise ArgumentTypeError("experts must be a list of QuantizedWeight")
        if not experts or any(item.ndim != 2 or item.transposed for item in experts):
            raise ArgumentError(f"experts must be one or more (N, K) weights, but are {list(experts)[:4]}")
        return _assembled((len(experts),), iter(experts))

    @property
    def shape(self) -> torch.Size:
        *stack, _, n = self.words.shape
        return torch.Size([*stack, self.k, n] if self.transposed else [*stack, n, self.k])

    @property
    def ndim(self) -> int:
        return self.words.ndim

    @property
    def device(self) -> torch.device:
        return self.words.device

    @property
    def nbytes(self) -> int:
        return sum(item.nbytes for item in (self.words, self.scales, self.order) if item is not None)

    @property
    def mT(self) -> "QuantizedWeight":
        """The (..., K, N) view, which `gemm` and `grouped_mm` take as b."""
        fields = self.format, self.k, self.words, self.scales, self.order, self.block_rows
        return QuantizedWeight(*fields, not self.transposed)

    T = mT

    def to(self, device: torch.device | str | int) -> "QuantizedWeight":
        """The weight on another device. It is repacked if that device's matrix instruction wants another order."""
        if not isinstance(device, (torch.device, str, int)):
            raise ArgumentTypeError(f"a quantised weight can only move to a device, but {device!r} is none")
        words = self.words.to(device)
        if words is self.words:
            return self
        form = replace(self.format, fragments=_fragments(words.device))
        for matrix in _matrices(words.mT) if form != self.format and not words.is_meta else ():
            for rows in row_chunks(len(matrix), self.k):
                matrix[rows] = to_words(to_codes(matrix[rows], self.format), form)
        order = None if self.order is None else self.order.to(device)
        return replace(self, format=form, words=words, scales=self.scales.to(device), order=order)

    def dequantize(self) -> Tensor:
        """The float32 values that the kernels multiply by."""
        *stack, _, n = self.words.shape
        result = torch.empty((*stack, n, self.k), dtype=torch.float32, device=self.device)
        for at, (out, words, scales) in enumerate(zip(*map(_matrices, (result, self.words, self.scales)), strict=True)):
            columns = slice(None) if self.order is None else self.order.view(-1, self.k)[at]
            for rows in row_chunks(n, self.k):
                out[rows, columns] = values(words.T[rows], scales.T[rows], self.format)[:, : self.k]
        return result.mT if self.transposed else result

    def __repr__(self) -> str:
        return f"<QuantizedWeight {(*self.shape,)} of {self.format} on {self.device}>"


def joined(parts: Sequence[QuantizedWeight]) -> QuantizedWeight:
    """Weights of one shape and format as one, with the rows of each after those of the last."""
    if len(parts) == 1:
        return parts[0]
    first = parts[0]
    if any(part.order is not first.order and not _same(part.order, first.order) for part in parts):
        raise UnsupportedError("a gate and its up projection must put their columns in the same groups")
    matrices = (
        replace(part, words=_matrices(part.words)[at], scales=_matrices(part.scales)[at], order=None)
        for at in range(len(_matrices(first.words)))
        for part in parts
    )
    stack, (n, _) = first.shape[:-2], first.shape[-2:]
    whole = _assembled((stack.numel() * len(parts),), matrices)
    words = whole.words.mT.reshape(*stack, len(parts) * n, -1).mT
    scales = whole.scales.unflatten(0, (-1, len(parts))).movedim(1, 2).reshape(*stack, -1, len(parts) * n)
    height = 1 if n % whole.block_rows else whole.block_rows
    return replace(whole, words=words, scales=scales.contiguous(), order=first.order, block_rows=height)


def _same(first: Tensor | None, second: Tensor | None) -> bool:
    return first is not None and second is not None and first.equal(second)


def as_tensors(arguments: dict[str, Any]) -> dict[str, Any]:
    """`gemm`'s arguments with a quantised b spelled as tensors and a format, which autograd and tracers can carry."""
    a, weight = arguments["a"], arguments["b"]
    if not isinstance(a, Tensor):
        raise ArgumentTypeError(f"a must be a tensor, but is {type(a).__name__}")
    if not weight.transposed:
        raise ArgumentError(f"b is {weight!r}, which is packed along its last axis; pass its .mT")
    if a.ndim < 2 or a.shape[-1] != weight.k:
        raise ArgumentError(
            f"a {(*a.shape,)} and b {(*weight.shape,)} cannot be multiplied: a must be (..., m, {weight.k})"
        )
    if weight.order is not None:
        a = _in_packed_order(a, weight.order, arguments.get("offs"))
    return arguments | {"a": a, "b": weight.words, WEIGHT_SCALES: weight.scales, "weight_format": weight.format}


def _in_packed_order(a: Tensor, order: Tensor, offs: Tensor | None) -> Tensor:
    """GPTQ's activation order scatters a group's columns, which packing brought together. Each expert has its own."""
    if order.ndim == 1:
        return a.index_select(-1, order)
    if offs is None:
        a, indices = torch.broadcast_tensors(a, order[:, None])
        return a.gather(-1, indices)
    experts = (torch.arange(a.shape[-2], device=a.device)[:, None] >= offs).sum(1).clamp(max=len(order) - 1)
    return a.gather(-1, order[experts])


def from_sources(
    stack: Sequence[int], sources: Iterator[Source], device: torch.device, fragments: str | None = None
) -> QuantizedWeight:
    """Pack one matrix, or a stack of them, by default in the order that suits the device."""
    return _assembled(stack, (_packed(source, device, fragments or _fragments(device)) for source in sources))


def _packed(source: Source, device: torch.device, fragments: str) -> QuantizedWeight:
    form = source.format(fragments)
    words = torch.empty((source.n, form.row_words(source.k)), dtype=torch.int32, device=device)
    scales = words.new_empty((form.scale_words(source.k), source.n))
    pack(source, form, words, scales.T)
    return QuantizedWeight(form, source.k, words.T, scales, source.order, source.block_rows)


def _assembled(stack: Sequence[int], matrices: Iterator[QuantizedWeight]) -> QuantizedWeight:
    """The only matrix, or a stack that is filled one expert at a time."""
    first = expert = next(matrices)
    if not stack:
        return first
    words, scales = (
        first.words.new_empty((*stack, *first.words.T.shape)).mT,
        first.scales.new_empty((*stack, *first.scales.shape)),
    )
    experts = []
    for at in range(stack[0]):
        expert = next(matrices) if at else first
        if len({(item.shape, item.device, item.format.element, item.format.group) for item in (first, expert)}) > 1:
            raise ArgumentError(f"experts must be alike, but the first is {first!r} and expert {at} is {expert!r}")
        words[at], scales[at] = expert.words, expert.scales
        experts.append((expert.format, expert.order, expert.block_rows))
    forms, orders, heights = zip(*experts, strict=True)
    scale_type = first.format.scale_type if len({form.scale_type for form in forms}) == 1 else "float32"
    form = replace(first.format, scale_type=scale_type, zero_points=any(form.zero_points for form in forms))
    for at in (at for at, own in enumerate(forms) if own.zero_points != form.zero_points):
        scales[at] = (scales[at] + 8) & ~15 | 8
    identity = torch.arange(first.k, device=first.device)
    shuffled = any(item is not None for item in orders)
    order = torch.stack([identity if item is None else item for item in orders]) if shuffled else None
    return QuantizedWeight(form, first.k, words, scales, order, heights[0] if len(set(heights)) == 1 else 1)


def _matrices(tensor: Tensor) -> Sequence[Tensor]:
    return tensor.flatten(0, -3).unbind() if tensor.ndim > 2 else [tensor]


def _fragments(device: torch.device) -> str:
    """All kernels but Hopper's tandem ones read either order, so a weight on the CPU can be planned for any target."""
    return backend_of(target_of(default_device() if device.type == "meta" else device)).fragments
