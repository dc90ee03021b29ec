"""A user's own `@triton.jit` activation, as source that stands alone in a generated file."""

import ast
import functools
import inspect
import math
import textwrap
from types import ModuleType
from typing import Any

from ..errors import UnsupportedError

_ENTRY = "user_activation"  # what the epilogue calls


def source_of(function: Any) -> str:
    """It follows the constants and helpers that the function names, if they are redefined between calls."""
    if not _is_jit(function):
        raise UnsupportedError(
            "activation must be a name, an Activation or a @triton.jit function; other functions, "
            f"such as {function!r}, cannot run in a kernel"
        )
    if _translation(function.fn).is_stale():
        _translation.cache_clear()
    return _translation(function.fn).source


class _Translation:
    """Each outside name is defined again under a new one, so that none can clash with the kernel's own."""

    def __init__(self, function: Any) -> None:
        try:
            inspect.signature(function).bind("tile")
        except TypeError as error:
            raise UnsupportedError(f"activation {function.__name__} must take one tile: {error}") from error
        self._globals: list[tuple[dict[str, Any], str, Any]] = []
        self._names = {id(function): _ENTRY}
        self._bindings = ["import triton"]
        self._functions: list[str] = []
        self._define(function)
        self.source = "\n\n\n".join(["\n".join(self._bindings), *self._functions])

    def is_stale(self) -> bool:
        return any(namespace.get(name) is not value for namespace, name, value in self._globals)

    def _define(self, function: Any) -> None:
        (definition,) = ast.parse(textwrap.dedent(inspect.getsource(function))).body
        assert isinstance(definition, ast.FunctionDef)
        definition.name, definition.decorator_list, definition.returns = self._names[id(function)], [], None
        enclosing = inspect.getclosurevars(function).nonlocals
        for node in ast.walk(definition):
            if isinstance(node, ast.Name) and node.id not in function.__code__.co_varnames:
                if node.id in enclosing:
                    node.id = self._name(node.id, enclosing[node.id])
                elif node.id in function.__globals__:
                    self._globals.append((function.__globals__, node.id, function.__globals__[node.id]))
                    node.id = self._name(node.id, function.__globals__[node.id])
        self._functions.append(f"@triton.jit\n{ast.unparse(definition)}")

    def _name(self, name: str, value: Any) -> str:
        if isinstance(value, ModuleType) and (name, value.__name__) == ("tl", "triton.language"):
            return name
        own = _is_jit(value) and not value.fn.__module__.startswith("triton.")
        identity = id(value.fn if own else value)
        if identity not in self._names:
            self._names[identity] = alias = f"user_{name}_{len(self._names)}"
            if own:
                self._define(value.fn)
            else:
                self._bindings.append(_binding(alias, name, value))
        return self._names[identity]


@functools.lru_cache(256)
def _translation(function: Any) -> _Translation:
    return _Translation(function)


def _is_jit(value: Any) -> bool:
    """Under TRITON_INTERPRET, `triton.jit` makes another class."""
    return type(value).__name__ in ("JITFunction", "InterpretedFunction")


def _binding(alias: str, name: str, value: Any) -> str:
    """The statement that gives a module, one of Triton's functions or a constant its new name."""
    if isinstance(value, ModuleType):
        return f"import {value.__name__} as {alias}"
    if callable(value) and hasattr(value, "__name__") and value.__module__.startswith("triton."):
        return f"from {value.__module__} import {value.__name__} as {alias}"
    constant = value.value if type(value).__name__ == "constexpr" else value
    if type(constant).__name__ == "dtype" and type(constant).__module__.startswith("triton."):
        return f"{alias} = tl.constexpr(tl.dtype({constant.name!r}))"
    if isinstance(constant, float) and not math.isfinite(constant):
        return f"{alias} = tl.constexpr(float('{constant}'))"
    if type(constant) in (bool, int, float, str, type(None)):
        return f"{alias} = tl.constexpr({constant!r})"
    raise UnsupportedError(
        f"the activation uses {name}, a {type(value).__name__}, which cannot be written into a kernel"
    )
