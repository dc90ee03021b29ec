"""The backward pass of `gemm`, as further calls of it. Autograd tracks those too, which gives second derivatives."""

from collections.abc import Callable, Collection, Sequence
from itertools import combinations
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ..errors import UnsupportedError
from ..problem.checks import broadcasts
from ..problem.equation import parse
from .autograd import written

Arguments = dict[str, Any]
Compute = Callable[[Arguments], Tensor]

_SCALES = ("scale_a", "scale_b", "alpha_vector")
_LINEAR_IN = {"a", "b", "c", "bias"}


class _Form(NamedTuple):
    """What is remembered of a tensor, whether or not it is saved."""

    shape: tuple[int, ...]
    dtype: torch.dtype
    transposed: bool


def keeps_preactivation(arguments: Arguments) -> bool:
    """Whether `aux` is free to save it. If not, the backward pass computes it again."""
    activation = arguments.get("activation")
    taken = "solution" in arguments or arguments.get("aux") is not None
    return activation is not None and not callable(activation) and not taken


class Saved:
    """A call, as its backward pass needs it. The tensors go to autograd, which watches over them."""

    def __init__(self, ctx: Any, arguments: Arguments, needed: Collection[str], preactivation: Tensor | None) -> None:
        left_out = ("solution", *written(arguments))
        given = {name: value for name, value in arguments.items() if value is not None and name not in left_out}
        tensors = {name: value for name, value in given.items() if isinstance(value, Tensor)}
        self.needed = set(needed)
        self.settings = {name: value for name, value in given.items() if name not in tensors}
        self.forms = {
            name: _Form(tuple(item.shape), item.dtype, item.ndim == 2 and item.stride(0) == 1)
            for name, item in tensors.items()
        }
        if self.needed <= _LINEAR_IN and "activation" not in given:
            unread = _LINEAR_IN - {other for name, other in ("ab", "ba") if name in needed}
            tensors = {name: tensor for name, tensor in tensors.items() if name not in unread}
        self.names = list(tensors)
        ctx.save_for_backward(preactivation, *tensors.values())

    def gradients(self, saved: Sequence[Any], gradient: Tensor, compute: Compute) -> dict[str, Tensor]:
        if reason := self._objection(gradient):
            raise UnsupportedError(f"this product has no gradient, as {reason}")
        arguments = self.settings | dict(zip(self.names, saved[1:], strict=True))
        found = _Backward(arguments, self.forms, self.needed, compute).run(gradient, saved[0])
        return {name: _fitted(found[name], self.forms[name]) for name in self.needed}

    def _objection(self, gradient: Tensor) -> str | None:
        settings, forms = self.settings, self.forms
        if settings.get("gradient"):
            return "gradient=True, and an activation's second derivative, are not differentiable"
        if callable(settings.get("activation")):
            return "the derivative of a function given as the activation is unknown"
        if "activation" in settings and ("equation" in settings or "offs" in forms):
            return "it has an activation together with an equation or offs"
        if not _is_wide(gradient.dtype):
            return f"its result is {gradient.dtype}"
        if self.needed.isdisjoint(("a", "b", *_SCALES)):
            return None
        if "compute_dtype" in settings or not all(name in forms and _is_wide(forms[name].dtype) for name in "ab"):
            return "its operands are swizzled, converted, or narrower than 16 bits"
        if any(forms[name].dtype.is_complex != gradient.is_complex() for name in "ab"):
            return "it mixes real and complex operands"
        for name, along_k in (("scale_a", -1), ("scale_b", -2)):
            shape = (1, 1, *forms[name].shape) if name in forms else (1, 1)
            if shape[along_k] != 1 or not broadcasts(shape[-2:], (1, 1, *gradient.shape)):
                return f"{name} has blocks"
        return None


class _Backward:
    """Undoes the epilogue's steps from the last to the first."""

    def __init__(self, arguments: Arguments, forms: dict[str, _Form], needed: set[str], compute: Compute) -> None:
        self.arguments, self.forms, self.needed, self.compute = arguments, forms, needed, compute
        self.found: dict[str, Tensor] = {}

    def run(self, g: Tensor, preactivation: Tensor | None) -> dict[str, Tensor]:
        found, needed = self.found, self.needed
        if "gate" in needed:
            found["gate"] = g * (self._without("gate") + 1).conj()
        g = self._times(g, "gate")
        if "scale_d" in needed:
            found["scale_d"] = g * self._without("gate", "scale_d").conj()
        g = self._times(g, "scale_d")
        if "activation" in self.arguments:
            g = self._through_activation(g, preactivation)
        if "bias" in needed and "bias" not in found:
            found["bias"] = self._of_ragged_bias(g) if "offs" in self.forms and g.ndim == 2 else g
        for name, other in (("c", "scale_c"), ("scale_c", "c")):
            if name in needed:
                unread = self.arguments.get("beta") == 0 or "c" not in self.forms
                found[name] = torch.zeros_like(g) if unread else self._times(g, "beta", other)
        for name in needed.intersection(_SCALES):
            found[name] = g * self._without(name, "c", "bias", "activation", "scale_d", "gate").conj()
        if operands := sorted(needed & {"a", "b"}):
            g = self._times(g, *_SCALES).to(torch.promote_types(self.forms["a"].dtype, self.forms["b"].dtype))
            form = self._of_equation if "equation" in self.arguments else self._of_product
            found |= {name: (self._of_ragged if "offs" in self.forms else form)(name, g) for name in operands}
        return found

    def _without(self, *names: str) -> Tensor:
        return self.compute({name: value for name, value in self.arguments.items() if name not in names})

    def _times(self, g: Tensor, *names: str) -> Tensor:
        for factor in (self.arguments.get(name, 1) for name in names):
            if isinstance(factor, Tensor):
                factor = factor if _is_wide(factor.dtype) else factor.float()
                g = g * (factor.reshape(()) if factor.ndim > g.ndim else factor).conj()
            elif factor != 1:
                g = g * factor.conjugate()
        return g

    def _through_activation(self, g: Tensor, preactivation: Tensor | None) -> Tensor:
        """One kernel, with nothing to multiply, applies the derivative and sums the bias's gradient."""
        differentiable = torch.is_grad_enabled()  # then nothing may come from, or go to, an untracked tensor
        if preactivation is None or differentiable:
            preactivation = self._without("activation", "scale_d", "gate")
        *rows, n = g.shape
        arguments = {"a": g.new_empty((*rows, 0)), "b": g.new_empty((0, n)), "c": g, "aux": preactivation}
        if "bias" in self.needed and self.forms["bias"].shape == (n,) and not differentiable:
            arguments["bias_grad"] = self.found["bias"] = g.new_empty(n, dtype=self.forms["bias"].dtype)
        return self.compute({**arguments, "activation": self.arguments["activation"], "gradient": True})

    def _multiply(self, a: Tensor, b: Tensor, **rest: Any) -> Tensor:
        alpha, precision = self.arguments.get("alpha", 1).conjugate(), self.arguments.get("precision")
        return self.compute({"a": a, "b": b, "alpha": alpha, "precision": precision, **rest})

    def _of_product(self, name: str, g: Tensor) -> Tensor:
        if name == "a":
            return self._multiply(g, self.arguments["b"].mH)
        a = self.arguments["a"]
        if len(self.forms["b"].shape) == 2:  # one product over all the rows, in place of a batch and then a sum
            a, g = a.flatten(0, -2), g.flatten(0, -2)
        # A layer's weight arrives transposed. If its gradient is too, autograd need not copy it.
        return self._multiply(g.mT, a.conj()).mT if self.forms["b"].transposed else self._multiply(a.mH, g)

    def _of_ragged(self, name: str, g: Tensor) -> Tensor:
        offs = self.arguments["offs"]
        if name == "b":
            return self._multiply(self.arguments["a"].mT, g, offs=offs)
        b = self.arguments["b"]
        return self._multiply(g, b.mT, offs=offs) if b.ndim == 3 else self._multiply(b, g.mT, offs=offs).mT

    def _of_ragged_bias(self, g: Tensor) -> Tensor:
        """By group. A row past the last offset has no bias."""
        offs, shape = self.arguments["offs"], self.forms["bias"].shape
        if len(shape) < 2 or shape[-2] == 1:
            return self.compute({"a": g.new_ones((1, g.shape[0])), "b": g, "offs": offs})
        rows, starts = torch.arange(g.shape[0], device=g.device), torch.nn.functional.pad(offs, (1, 0))[:-1]
        return torch.where((starts[:, None] <= rows) & (rows < offs[:, None]), g.sum(-1), 0).unsqueeze(-1)

    def _of_equation(self, name: str, g: Tensor) -> Tensor:
        equation = parse(self.arguments["equation"], [self.forms[side].shape for side in "ab"])
        (own, others), shape = equation.inputs if name == "a" else equation.inputs[::-1], self.forms[name].shape
        # Along a letter that nothing else has the gradient is constant, and along one that was broadcast it is a sum.
        places = [
            at
            for at, letter in enumerate(own)
            if own.index(letter) == at and letter in others + equation.output and shape[at] != 1
        ]
        text = f"{equation.output},{others}->{''.join(own[at] for at in places)}"
        result = self._multiply(g, self.arguments["b" if name == "a" else "a"].conj(), equation=text)
        result = result[tuple(slice(None) if at in places else None for at in range(len(own)))].expand(shape)
        for first, second in combinations(range(len(own)), 2):
            if own[first] == own[second]:
                sizes = [size if at in (first, second) else 1 for at, size in enumerate(shape)]
                result = torch.where(torch.eye(shape[first], dtype=torch.bool, device=g.device).view(sizes), result, 0)
        return result


def _is_wide(dtype: torch.dtype) -> bool:
    return dtype.is_complex or (dtype.is_floating_point and dtype.itemsize > 1)


def _fitted(gradient: Tensor, form: _Form) -> Tensor:
    """Summed over the dimensions along which the tensor was broadcast, and in its type."""
    gradient = gradient if form.dtype.is_complex else gradient.real
    summed = gradient.sum().view(form.shape) if len(form.shape) > gradient.ndim else gradient.sum_to_size(form.shape)
    return summed.to(form.dtype)
