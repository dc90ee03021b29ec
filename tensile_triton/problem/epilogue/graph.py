"""The epilogue graph. Its tensors, its cost and its derivative all follow from its nodes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ...dtypes import FLOATS
from ...value import Value
from .columns import Columns
from .operations import COMPARISONS, OPERATIONS

_ACTIVATION_COSTS = {"abs": 1, "relu": 2, "leaky_relu": 3, "clipped_relu": 4, "clamp": 4, "gelu": 14}
_EXPONENTIAL_COST = 10  # every other activation takes an exponential


@dataclass(frozen=True)
class ActivationSpec(Value):
    name: str
    source: str | None = None  # of a user's Triton function
    dtype: str | None = None  # the type that it is evaluated in, if not the epilogue's
    guarded: bool = True  # its derivative clamps large inputs, where the formula would give NaN
    gradient: bool = False  # the epilogue multiplies by its derivative

    @property
    def cost(self) -> int:
        return _ACTIVATION_COSTS.get(self.name, _EXPONENTIAL_COST) * (1 + self.gradient)


@dataclass(frozen=True)
class Node(Value):
    operation: str
    inputs: tuple[int, ...] = ()  # positions of earlier nodes
    name: str = ""  # of the tensor or number that it reads or writes
    # The rest are for epilogue functions.
    dtype: str = "float32"  # torch's; a kernel holds the narrower floats in float32
    columns: Columns | None = None
    constant: str = ""  # a number, or the name of a reduction
    size: int = 0  # of a group; or which stream of the product
    over: str = ""  # the axes that a total reduces: m, n, and b for the batch


@dataclass(frozen=True)
class Graph(Value):
    """Nodes in the order that they run."""

    nodes: tuple[Node, ...]
    activation: ActivationSpec | None = None

    @cached_property
    def reads(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(node.name for node in self.nodes if node.operation in ("load", "number")))

    @cached_property
    def writes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(node.name for node in self.nodes if OPERATIONS[node.operation].writes))

    @cached_property
    def cost(self) -> int:
        """Instructions for each element, beyond storing one output."""
        nodes = sum(OPERATIONS[node.operation].cost for node in self.nodes) - OPERATIONS["store"].cost
        return nodes + (self.activation.cost if self.activation else 0)

    @cached_property
    def idempotent(self) -> bool:
        """Whether a tile may be computed twice. `c` may be the output's own memory, which the first time changes."""
        return "c" not in self.reads and all(OPERATIONS[node.operation].idempotent for node in self.nodes)

    def has(self, operation: str) -> bool:
        return operation in self._operations

    @cached_property
    def _operations(self) -> frozenset[str]:
        return frozenset(node.operation for node in self.nodes)

    def ancestors(self, *positions: int) -> set[int]:
        """The given nodes, and all that they are computed from."""
        found = set(positions)
        for at in range(max(found, default=-1), -1, -1):
            if at in found:
                found.update(self.nodes[at].inputs)
        return found

    def pruned(self, ends: Iterable[int] | None = None) -> "Graph":
        """With only the nodes that the given ones need. By default those are the ones that write."""
        outputs = (
            (at for at, node in enumerate(self.nodes) if OPERATIONS[node.operation].writes) if ends is None else ends
        )
        places = {old: new for new, old in enumerate(sorted(self.ancestors(*outputs)))}
        nodes = (replace(self.nodes[at], inputs=tuple(places[i] for i in self.nodes[at].inputs)) for at in places)
        return replace(self, nodes=tuple(nodes))


class Ref:
    """A node of a graph that is being built. Arithmetic on it adds nodes, and equal nodes are added once."""

    def __init__(self, nodes: dict[Node, int], node: Node) -> None:
        self.nodes, self.node, self.at = nodes, node, nodes.setdefault(node, len(nodes))

    def apply(self, operation: str, *others: "Ref | float", **fields: Any) -> "Ref":
        """The result has this value's type, unless `fields` or the operation says otherwise."""
        inputs = [self, *(item if isinstance(item, Ref) else self.constant(item) for item in others)]
        fields.setdefault("dtype", "bool" if operation in COMPARISONS else self.node.dtype)
        return Ref(self.nodes, Node(operation, tuple(ref.at for ref in inputs), **fields))

    def write(self, operation: str, tensor: "Ref") -> "Ref":
        """Write this value, or a reduction of it, to a tensor. It returns the value unchanged."""
        self.apply(operation, name=tensor.node.name)
        return self

    def __add__(self, other: "Ref | float") -> "Ref":
        return self.apply("add", other)

    def __sub__(self, other: "Ref | float") -> "Ref":
        return self.apply("sub", other)

    def __mul__(self, other: "Ref | float") -> "Ref":
        return self.apply("mul", other)

    def __truediv__(self, other: "Ref | float") -> "Ref":
        return self.apply("div", other)

    def __neg__(self) -> "Ref":
        return self.apply("neg")

    def where(self, chosen: "Ref | float", otherwise: "Ref | float") -> "Ref":
        like = next((item for item in (chosen, otherwise) if isinstance(item, Ref)), self.constant(0.0, "float32"))
        values = (item if isinstance(item, Ref) else like.constant(item) for item in (chosen, otherwise))
        return self.apply("where", *values, dtype=like.node.dtype)

    def masked(self, columns: Columns, otherwise: float, width: int) -> "Ref":
        """This value at `columns`, and `otherwise` at the rest of `width` positions."""
        return self if columns.count == width else self.holds(columns).where(self, otherwise)

    def reduce(self, operation: str, reduction: str, others: Iterable["Ref"] = (), **fields: Any) -> "Ref":
        return self.apply(operation, *others, constant=reduction, **fields)

    def store(self, name: str, columns: Columns) -> "Ref":
        return self.apply("store", name=name, columns=columns)

    # Leaves, in the same graph as this node.

    def constant(self, number: float, dtype: str = "") -> "Ref":
        dtype = dtype or self.node.dtype
        return Ref(
            self.nodes, Node("constant", dtype=dtype, constant=repr((float if dtype in FLOATS else int)(number)))
        )

    def load(self, name: str, columns: Columns) -> "Ref":
        return Ref(self.nodes, Node("load", name=name, columns=columns))

    def holds(self, columns: Columns) -> "Ref":
        return Ref(self.nodes, Node("holds", dtype="bool", columns=columns))
