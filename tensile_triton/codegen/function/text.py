"""An epilogue function's graph as Triton statements. Floats narrower than float32 are held in float32."""

import ast
import functools
import re
from collections import Counter
from collections.abc import Callable, Iterator

from ...dtypes import DTYPES, FLOATS, FP8
from ...problem.epilogue import OPERATIONS, Node
from ...problem.epilogue.operations import identity_of
from ..conversions import load, narrowed, store, widened
from ..expressions import address, column_index, column_mask
from ..graph import Statement
from ..spec import KernelSpec

_LONGEST_INLINED = 48  # characters
_COMBINED_BY = {"sum": "add", "amax": "maximum", "amin": "minimum"}
_TAKES_LITERALS = re.compile(r"tl\.where|\{0\} \S+ \{1\}$")  # the formulas that accept a Python number


def held_as(dtype: str) -> str:
    if dtype in ("float64", "int64", "bool"):
        return dtype
    return "float32" if dtype.startswith(("float", "bfloat")) else "int32"


class FunctionText:
    def __init__(self, spec: KernelSpec) -> None:
        assert spec.function
        self._spec, self._function, self._nodes = spec, spec.function, spec.function.graph.nodes
        self._texts: dict[int, str] = {}
        self.group_reductions, self.total_reductions = self._reductions("group"), self._reductions("total")

    def _reductions(self, operation: str) -> list[str]:
        names = {node.constant for node in self._nodes if node.operation == operation}
        parts = {"max" if operation == "group" else "amax", "sum"} if "logsumexp" in names else set()
        return sorted(names - {"logsumexp"} | parts)

    @functools.cached_property
    def statements(self) -> list[Statement]:
        return list(self._statements())

    def _statements(self) -> Iterator[Statement]:
        uses, staged = self._uses(), 0
        for at, node in enumerate(self._nodes):
            if node.operation == "store":
                statement = self._store(node, staged)
                staged += not statement.text
                yield statement
            elif node.operation in ("group", "total"):
                yield from map(Statement, self._reduction(f"x{at}", node))
                self._texts[at] = f"x{at}"
            elif uses[at]:
                text = _tidy(self._expression(node))
                if (
                    text.isidentifier()
                    or node.operation == "constant"
                    or (uses[at] == 1 and len(text) <= _LONGEST_INLINED)
                ):
                    self._texts[at] = text
                else:
                    self._texts[at] = f"x{at}"
                    yield Statement(f"x{at} = {text}")

    def _uses(self) -> Counter[int]:
        """How often each node's text is written."""
        uses = Counter[int]()
        for node in self._nodes:
            formula = OPERATIONS[node.operation].formula
            for place, at in enumerate(node.inputs):
                repeats = formula.count(f"{{{place}}}") if formula else 2 if node.constant else 1
                uses[self._stored_node(node) if node.operation == "store" else at] += repeats
        return uses

    def _tensor_of(self, at: int) -> str:
        """A node's text, as a tensor even if it is a constant."""
        node = self._nodes[at]
        dtype = "int1" if node.dtype == "bool" else held_as(node.dtype)
        return f"tl.cast({self._texts[at]}, tl.{dtype})" if node.operation == "constant" else f"({self._texts[at]})"

    def _expression(self, node: Node) -> str:
        operation, columns = node.operation, node.columns
        if operation == "constant":
            return str(bool(float(node.constant))) if node.dtype == "bool" else _literal(node.constant)
        if operation in ("product", "number", "row"):
            return {"product": f"v{node.size}", "number": node.name, "row": "rows.to(tl.int64)"}[operation]
        if operation == "cast":
            return self._cast(self._tensor_of(node.inputs[0]), held_as(self._nodes[node.inputs[0]].dtype), node.dtype)
        if formula := OPERATIONS[operation].formula:
            literals = _TAKES_LITERALS.match(formula) and self._nodes[node.inputs[0]].operation != "constant"
            return formula.format(*(f"({self._texts[at]})" if literals else self._tensor_of(at) for at in node.inputs))
        assert columns
        if operation == "load":
            return self._load(node)
        return (
            column_mask(columns, "cols") if operation == "holds" else f"({column_index(columns, 'cols')}).to(tl.int64)"
        )

    def _load(self, node: Node) -> str:
        assert node.columns
        tensor = self._spec.tensor(node.name)
        masks = ["rows < m"] * ("m" in tensor.axes) + [column_mask(node.columns, "cols")] * ("n" in tensor.axes)
        pointers = address(tensor, m="rows", n=f"({column_index(node.columns, 'cols')})")
        if self._spec.template == "function" and "n" in tensor.axes and "m" not in tensor.axes:
            pointers += " + 0 * rows"  # a lone row gets its own layout, and reaches the tile's through shared memory
        loaded, dtype = load(tensor, pointers, " & ".join(f"({mask})" for mask in masks)), held_as(tensor.dtype)
        if dtype in FLOATS:
            return widened(tensor, loaded, dtype)
        return f"{loaded} != 0" if dtype == "bool" else loaded if dtype == tensor.dtype else f"{loaded}.to(tl.{dtype})"

    def _cast(self, value: str, found: str, dtype: str) -> str:
        held = held_as(dtype)
        if dtype == "bool":
            return f"{value} != 0"
        value = value if found == held else f"{value}.to(tl.{held})"
        if dtype in FP8 and dtype not in self._spec.target.fp8_casts:
            return f"from_{dtype}(to_{dtype}({value}))"
        return value if dtype == held else f"{value}.to(tl.{DTYPES[dtype].triton}).to(tl.{held})"

    def _stored_node(self, node: Node) -> int:
        """A store rounds, so it can skip a cast of a float to its own type."""
        value = self._nodes[node.inputs[0]]
        same = value.operation == "cast" and value.dtype == self._spec.tensor(node.name).dtype
        floats = same and {value.dtype, self._nodes[value.inputs[0]].dtype} <= set(FLOATS)
        return value.inputs[0] if floats else node.inputs[0]

    def _store(self, node: Node, staged: int) -> Statement:
        assert node.columns
        tensor, at = self._spec.tensor(node.name), self._stored_node(node)
        if tensor.dtype in FLOATS:
            value = narrowed(self._tensor_of(at), held_as(self._nodes[at].dtype), tensor.dtype, tensor.as_bits)
        else:
            value = f"{self._tensor_of(at)}.to(tl.{tensor.element})"
        if tensor.boxes:
            return Statement("", "staged", tensor, (_tidy(value), column_index(node.columns, "col"), str(staged)))
        mask = (
            "inside"
            if node.columns.count == self._function.width
            else f"inside & ({column_mask(node.columns, 'cols')})"
        )
        pointers = address(tensor, m="rows", n=f"({column_index(node.columns, 'cols')})")
        return Statement(_tidy(store(tensor, pointers, value, mask)))

    def _reduction(self, variable: str, node: Node) -> Iterator[str]:
        identity = _literal(repr(identity_of(node.constant, node.dtype)))
        inputs, reduce = [self._tensor_of(at) for at in node.inputs], self._reducer(node, identity)
        if node.inputs and node.over:  # a tile may run past the edges
            yield from (_tidy(f"{variable}_{i} = tl.where(inside, {x}, {identity})") for i, x in enumerate(inputs))
            inputs = [f"{variable}_{i}" for i in range(len(inputs))]
        if node.constant != "logsumexp":
            yield _tidy(f"{variable} = {reduce(node.constant, _combined(node.constant, inputs))}")
        else:
            largest = functools.reduce("tl.maximum({}, {})".format, inputs) if inputs else ""
            yield _tidy(f"shift = finite({reduce('max' if inputs else 'amax', largest)})")
            terms = _combined("sum", [f"tl.exp({x} - shift)" for x in inputs]) or "shift"
            yield _tidy(f"{variable} = tl.log({reduce('sum', terms)}) + shift")
        if node.inputs and node.over:
            partials, kept = self._spec.tensor(node.name), {"n": "rows < m", "m": f"cols < {self._function.width}"}
            mask = kept.get(node.over.rstrip("b"))
            value = variable if mask else f"tl.sum(tl.sum({variable}, 1), 0)"
            yield f"tl.store({', '.join(filter(None, [address(partials, m='rows', n='cols', one='0'), value, mask]))})"

    def _reducer(self, node: Node, identity: str) -> Callable[[str, str], str]:
        """A function from a reduction's name and its operand to the call that makes it."""
        if node.size:
            return lambda name, x: f"group_{name}({x}, inside, {node.size})"
        if node.inputs:
            axes = [at for at, axis in ((1, "n"), (0, "m")) if axis in node.over]
            return lambda name, x: functools.reduce(lambda y, axis: f"{name}_along({y}, {axis})", axes, x)
        partials = self._spec.tensor(node.name)
        pointers = address(partials, without=["band"], line="lines")
        return lambda name, x: f"total_{name}({pointers}, {partials.name}_band, bands, inside, {identity}, {x})"


def _combined(reduction: str, values: list[str]) -> str:
    formula = OPERATIONS[_COMBINED_BY[reduction]].formula
    assert formula
    return functools.reduce(lambda x, y: f"({formula.format(x, y)})", values) if values else ""


def _literal(number: str) -> str:
    return f"float({number!r})" if number.lstrip("-") in ("inf", "nan") else number


def _tidy(source: str) -> str:
    """With no more parentheses than it needs."""
    return ast.unparse(ast.parse(source))
