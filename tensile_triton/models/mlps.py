"""Gated MLPs, whatever their class and their layers are called."""

import itertools
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from .. import nn as our_nn
from ..ops import gated_mlp
from ..ops.mlp import Weight
from .mixins import Unrecognised, is_plain, is_watched, mix_in, parameter
from .probing import KnownGate, matching_gate, probing, require, rows_for, samples, stand_in
from .quantized import QuantizedLinear


class _Parts(NamedTuple):
    linears: tuple[str, ...]  # the gate, then up unless the gate's layer has both, then down
    others: dict[str, nn.Module]  # such as the activation
    gate: KnownGate


class FusedMlp(nn.Module):
    fused_mlp: _Parts

    def forward(self, *arguments: Any, **keywords: Any) -> Any:
        """A hook, an adapter or a wrapper may be added at any time, and then the original has to run."""
        weights, gate = _weights(self._modules, self.fused_mlp), self.fused_mlp.gate
        if not weights or keywords or len(arguments) != 1 or not is_plain(arguments[0]):
            return super().forward(*arguments, **keywords)
        return gated_mlp(arguments[0], weights[:-1], weights[-1], activation=gate.for_layer(self))


def _weights(children: dict[str, Any], parts: _Parts) -> list[Weight]:
    """There are none if any part has changed."""
    for name, child in parts.others.items():
        if children[name] is not child or is_watched(child):
            return []
    weights = []
    for name in parts.linears:
        if (weight := _bare_weight(children[name])) is None:
            return []
        weights.append(weight)
    return weights


def fuse_mlp(module: Any) -> bool:
    children = dict(module.named_children())
    sizes = {name: (item.in_features, item.out_features) for name, item in children.items() if _is_linear(item)}
    orders = [names for names in itertools.permutations(sizes) if _fit(sizes, names)] if len(sizes) in (2, 3) else []
    if not orders or isinstance(module, FusedMlp):
        return False
    others = {name: item for name, item in children.items() if name not in sizes}
    if any(is_watched(item) for child in children.values() for item in child.modules()):
        raise Unrecognised("one of its parts has a hook")
    if any(getattr(children[name], "bias", None) is not None for name in sizes):
        raise Unrecognised("it has a bias")
    if any(_bare_weight(children[name]) is None for name in sizes):
        raise Unrecognised("one of its linear layers is wrapped, as by an adapter")
    parts = _wiring(module, orders, sizes, others)
    mix_in(module, FusedMlp)
    module.fused_mlp = parts
    return True


def _is_linear(module: nn.Module) -> bool:
    return all(isinstance(getattr(module, name, None), int) for name in ("in_features", "out_features"))


def _fit(sizes: dict[str, tuple[int, int]], names: tuple[str, ...]) -> bool:
    *first, (width, _) = (sizes[name] for name in names)
    return set(first) == {(first[0][0], 2 * width // len(first))}


def _bare_weight(linear: Any) -> Weight | None:
    """The weight, if calling the layer would do no more than multiply by it."""
    kind = type(linear)
    known = kind is nn.Linear or kind is QuantizedLinear or (kind is our_nn.Linear and linear.activation is None)
    if not known or parameter(linear, "bias") is not None or is_watched(linear):
        return None
    weight: Weight = linear.quantized["weight"] if kind is QuantizedLinear else parameter(linear, "weight")
    return weight if kind is QuantizedLinear or is_plain(weight) else None


def _wiring(
    module: nn.Module, orders: list[tuple[str, ...]], sizes: dict[str, tuple[int, int]], others: dict[str, nn.Module]
) -> _Parts:
    reasons = []
    for names in orders:
        try:
            with probing():
                require(not any(item._parameters for item in (module, *others.values())))
                gates = {_gate(module, names, sizes, training) for training in (False, True)}
                require(len(gates) == 1)
                return _Parts(names, others, gates.pop())
        except Unrecognised as reason:
            reasons.append(reason)
    raise reasons[0]


def _gate(module: nn.Module, names: tuple[str, ...], sizes: dict[str, tuple[int, int]], training: bool) -> KnownGate:
    """Each linear layer is replaced by one that notes its input, and answers with random numbers."""
    batch = 2, rows_for(sizes[names[-1]][0])
    x, linears = samples(*batch, sizes[names[0]][0]), {name: _Answering(*batch, sizes[name][1]) for name in names}
    result = stand_in(module, training, **linears).forward(x.clone())
    *first, down = linears.values()
    require(all(len(linear.inputs) == 1 for linear in linears.values()))
    require(all(linear.inputs[0].equal(x) for linear in first) and result.equal(down.answer))
    gate, up = torch.cat([linear.answer for linear in first], -1).chunk(2, -1)
    return matching_gate(module, gate, up, down.inputs[0])


class _Answering(nn.Module):
    def __init__(self, *shape: int) -> None:
        super().__init__()
        self.inputs, self.answer = list[Tensor](), samples(*shape)

    def forward(self, x: Tensor) -> Tensor:
        self.inputs.append(x.clone())
        return self.answer.clone()
