"""Compilation of a kernel's source to a binary, for any target and with no GPU."""

import functools
import hashlib
import json
import linecache
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import triton
from triton._C import libtriton
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource
from triton.experimental.gluon import language as gl
from triton.experimental.gluon._runtime import GluonASTSource
from triton.runtime import cache as triton_cache

from ...codegen import KernelSpec, render
from ...dtypes import DTYPES
from ...resources import triton_release
from .. import disk
from ..counters import counters
from ..permission import NotCachedError, may_compile
from . import lock, patched


@functools.cache
def _source(spec: KernelSpec) -> tuple[str, str]:
    """A kernel's source, and its name in the cache."""
    source = render(spec)
    return source, f"sources/{spec.name}_{hashlib.sha256(source.encode()).hexdigest()[:32]}.py"


@functools.cache
def jit_function(spec: KernelSpec) -> Any:
    """The kernel as a `triton.JITFunction`. It runs from memory; the file is there for tracebacks and profilers."""
    source, name = _source(spec)
    path = str(disk.find(name) or disk.store(name, source.encode()))
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    namespace: dict[str, Any] = {"__name__": "tensile_triton_kernel"}
    with lock, triton.knobs.runtime.scope():
        triton.knobs.runtime.interpret = False
        exec(compile(source, path, "exec"), namespace)
    return namespace[spec.name]


def compile_spec(spec: KernelSpec) -> Any:
    """The spec's `CompiledKernel`. The spec states types and alignments, so Triton never specialises on a value."""
    if not isinstance(triton.language.cdiv, triton.JITFunction):
        raise RuntimeError("it was imported with TRITON_INTERPRET set; unset that, as CPU tensors do not need it")
    if not may_compile() and not disk.find(_source(spec)[1]):
        raise NotCachedError
    hints: dict[str, list[list[Any]]] = {}
    for tensor in spec.tensors:
        if not tensor.boxes:
            hints[tensor.name] = [["tt.divisibility", tensor.alignment]] + [
                ["tt.pointer_range", 32]
            ] * tensor.offsets_32bit
    hints |= {item.name: [["tt.divisibility", item.multiple]] for item in spec.integers if item.multiple > 1}
    attributes = {(at,): hints[name] for at, name in enumerate(spec.signature) if name in hints}
    target = spec.target
    if spec.language == "gluon":
        source = GluonASTSource(jit_function(spec), spec.signature | _gluon_descriptors(spec), attrs=attributes)
    else:
        source = ASTSource(jit_function(spec), spec.signature, attrs=attributes)
    gpu = GPUTarget(target.backend, spec.backend.architecture, target.warp_size)
    build = source.fn.__globals__[spec.wrapper](triton.compile) if spec.wrapper else triton.compile
    with checked_cache():
        if spec.avoids_pingpong and triton_release() >= spec.pingpong_needs:
            compiled = build(source, gpu, spec.options | {"num_stages": spec.solution.stages})
            if "rocdl.s.barrier" not in compiled.asm["ttgir"]:  # early builds of 3.9 still have the unfenced barrier
                return compiled
        return build(source, gpu, spec.options)


def _gluon_descriptors(spec: KernelSpec) -> dict[str, str]:
    """The signature entries of a Gluon kernel's TMA descriptors, whose types include a shared-memory layout."""
    signature = {}
    for tensor in spec.tensors:
        for box in tensor.boxes:
            layout = gl.NVMMASharedLayout.get_default_for(list(box), getattr(gl, DTYPES[tensor.dtype].triton))
            name = tensor.descriptor(box)
            signature[name] = f"{spec.signature[name].removesuffix('>')},{layout!r}>"
    return signature


@contextmanager
def checked_cache() -> Iterator[None]:
    """Have Triton keep its files in our folder. Its own cache would load a truncated binary, or fail if read-only."""
    with lock, triton.knobs.cache.scope(), patched(triton_cache, "triton_key", _triton_build):
        triton.knobs.cache.manager_class = _manager
        yield


def _triton_build() -> str:
    """A key for this build of Triton. Triton's own key hashes 400 MB, which costs each new process half a second."""
    return f"{triton.__version__}-{Path(libtriton.__file__).stat().st_size}"


def _manager(key: str, **debugging: bool) -> Any:
    return triton_cache.FileCacheManager(key, **debugging) if debugging else _Cache(key)


class _Cache:
    """Our implementation of Triton's `CacheManager`.

    A group is one kernel's files, and is found only if all are intact.
    """

    def __init__(self, key: str) -> None:
        self._folder = f"binaries/{key}"

    def get_file(self, filename: str) -> str | None:
        path = disk.find(f"{self._folder}/{filename}")
        return str(path) if path else None

    def put(self, data: Any, filename: str, binary: bool = True) -> str:
        return str(disk.store(f"{self._folder}/{filename}", data if isinstance(data, bytes) else str(data).encode()))

    def get_group(self, filename: str) -> dict[str, str | None] | None:
        listing = disk.find(f"{self._folder}/{filename}.group")
        group = {name: self.get_file(name) for name in json.loads(listing.read_bytes())} if listing else {}
        if group and all(group.values()):
            return group
        if not may_compile():
            raise NotCachedError
        return None

    def put_group(self, filename: str, group: dict[str, str]) -> None:
        self.put(json.dumps(list(group)), f"{filename}.group")
        counters.compiles += 1
