"""Finding out what a layer computes by running a copy of it on small CPU tensors, in place of its weights."""

import contextlib
import copy
import functools
import itertools
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from ..ops.mlp import GATES, Gate, gate_of
from .mixins import Unrecognised


@contextlib.contextmanager
def probing() -> Iterator[None]:
    """The code under test is the user's, so any failure means only that the layer is not one of ours."""
    with torch.no_grad(), torch.autocast("cpu", enabled=False), torch.random.fork_rng([]), torch.device("cpu"):
        try:
            yield
        except Unrecognised:
            raise
        except Exception as error:
            raise Unrecognised("it computes something else") from error


def stand_in(module: nn.Module, training: bool, **members: Any) -> Any:
    """A copy that shares all but these children or parameters. Call its `forward`, so that no hook runs."""
    twin = copy.copy(module)
    twin.training, twin._parameters = training, {name: members.get(name) for name in module._parameters}
    twin._modules = {
        name: members.get(name) or (child and stand_in(child, training)) for name, child in module._modules.items()
    }
    return twin


def require(condition: bool) -> None:
    if not condition:
        raise Unrecognised("it computes something else")


def agree(found: Tensor, wanted: Tensor) -> bool:
    """Some layers work in float32 whatever their input's type."""
    alike = (found.shape, found.dtype) == (wanted.shape, wanted.dtype)
    return alike and torch.allclose(found, wanted, rtol=1e-5, atol=1e-6)


def rows_for(width: int) -> int:
    """Enough for a few thousand samples."""
    return 2 + 2048 // max(1, width)


def samples(*shape: int) -> Tensor:
    """Values of both signs from 0.01 to 100,000, so that a clamp or a cap cannot hide."""
    return torch.randn(shape, dtype=torch.float64).sign() * 10 ** (7 * torch.rand(shape, dtype=torch.float64) - 2)


class KnownGate(NamedTuple):
    """A gate by its name and those of the layer's constants. Unlike a function, it can be pickled with the model."""

    name: str
    constants: tuple[str, ...] = ()

    def for_layer(self, module: nn.Module) -> str | Gate:
        """Its name if that is enough, since only a name can be passed to an operator."""
        if not self.constants:
            return self.name
        return _CLAMPED[self.name](*(float(getattr(module, name)) for name in self.constants))


def matching_gate(module: nn.Module, gate: Tensor, up: Tensor, result: Tensor) -> KnownGate:
    """The gate that gives this result. Its constants are among the module's own numbers."""
    numbers = [name for kind in (float, int) for name, item in vars(module).items() if type(item) is kind]
    candidates = [KnownGate(name) for name in GATES] + [KnownGate("swiglu", (limit,)) for limit in numbers]
    for candidate in candidates + [KnownGate("gpt-oss", pair) for pair in itertools.product(numbers, repeat=2)]:
        if agree(result, gate_of(candidate.for_layer(module))(gate, up)):
            return candidate
    raise Unrecognised("its gate is not a known one")


def _swiglu(gate: Any, up: Any, limit: float) -> Any:
    return GATES["silu"](gate.clamp(max=limit), up.clamp(-limit, limit))


def _gpt_oss(gate: Any, up: Any, limit: float, alpha: float) -> Any:
    gate = gate.clamp(max=limit)
    return gate * (alpha * gate).sigmoid() * (up.clamp(-limit, limit) + 1)


_CLAMPED: dict[str, Callable[..., Gate]] = {
    "swiglu": lambda limit: functools.partial(_swiglu, limit=limit),
    "gpt-oss": lambda limit, alpha: functools.partial(_gpt_oss, limit=limit, alpha=alpha),
}
