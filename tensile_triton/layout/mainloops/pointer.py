"""The portable main loop, which loads through pointers and has every feature. The other main loops derive from it."""

from collections.abc import Hashable, Iterator
from functools import cached_property

from ...backends import Backend, backend_of
from ...dtypes import DTYPES, FP8
from ...problem import Operand, Outline, Problem, Storage
from ...problem.epilogue.function import Function
from ...problem.formats import LONG_BLOCK
from ...solution import Solution
from ...targets import Target
from ..mma import Mma, mma_for

Block = dict[str, int]  # the extent along each axis

_MAX_THREADS = 1024
_MAX_ACCUMULATORS = 256  # a thread; past this it spills, and compiling can take minutes


class MainLoop:
    name = "pointer"  # of its template
    language = "triton"
    portable = True
    takes_few_tiles = False  # so a plan that is given another tile moves to the portable kernel
    prefetches_weights = False  # it takes b a second time, as a pointer

    def __init__(
        self, problem: Problem | Outline, solution: Solution, target: Target, function: Function | None = None
    ) -> None:
        """With a `function` to fuse, the solution's columns are positions, and each stream has its own accumulators.

        A loop that is given only an outline has no `problem`, so that nothing it says can depend on a size.
        """
        if isinstance(problem, Problem):
            self.problem = problem
        self.outline = problem.outline if isinstance(problem, Problem) else problem
        self.solution, self.target, self.function = solution, target, function
        self.streams = len(function.streams) if function else 1

    @property
    def fuses(self) -> bool:
        """Whether it can load the function's streams, and run the function on its accumulators."""
        return True

    @property
    def paired_b(self) -> Operand | None:
        """b with an axis for the function's two streams, if it is loaded that way."""
        return None

    @cached_property
    def output(self) -> Storage:
        """The widest matrix that the epilogue stores."""
        stored = [self.problem.operands[node.name] for node in self.function.stores] if self.function else []
        return max(stored, key=lambda item: item.sizes["n"]).storage if stored else self.outline.operands["d"]

    @cached_property
    def backend(self) -> Backend:
        return backend_of(self.target)

    @cached_property
    def mma(self) -> Mma:
        return mma_for(self.outline, self.target, self.solution.block_k)

    @property
    def dot_k(self) -> int:
        """The length along k of one dot."""
        return self.solution.block_k

    @property
    def never_fits(self) -> bool:
        """Whether it breaks a limit whatever the sizes are."""
        return bool(self.common_objection or self.own_objection)

    @cached_property
    def common_objection(self) -> str | None:
        """The first limit that it breaks, of those that all main loops have."""
        return next(self._common_objections(), None)

    def _common_objections(self) -> Iterator[str]:
        outline = self.outline
        if (threads := self.solution.warps * self.target.warp_size) > _MAX_THREADS:
            yield f"it needs {threads} threads, and the limit is {_MAX_THREADS}"
        if self.accumulators > _MAX_ACCUMULATORS:
            yield f"it needs {self.accumulators} accumulators a thread, and the limit is {_MAX_ACCUMULATORS}"
        block_k, dtype = self.dot_k, self.mma.inputs[0]
        if block_k * DTYPES[dtype].itemsize < 32:
            yield f"a step of {block_k} is shorter than the matrix instruction for {dtype}"
        for item in outline.formats.values():
            if item.scales_elements and block_k < item.group:
                yield f"a step of {block_k} is shorter than a block of {item.group} that shares a scale"
            if item.scales_dot and block_k > item.group:
                yield f"a step of {block_k} is longer than a block of {item.group} that shares a scale"
        if outline.kernel_language == "specific" and self.portable:
            yield "it is the portable kernel, and kernel_language asks for one that is specific to the target"
        if outline.kernel_language == "portable" and not self.portable:
            yield "it is specific to one family of GPUs, and kernel_language asks for the portable kernel"

    @cached_property
    def own_objection(self) -> str | None:
        """The first of its `objections`, or else that it does not fit in shared memory."""
        reason, target = next(self.objections(), None), self.target
        if reason or self.shared_memory <= target.shared_memory:
            return reason
        needs = f"about {self.shared_memory} bytes of shared memory"
        return f"it needs {needs}, and {target.name} has {target.shared_memory}"

    def objections(self) -> Iterator[str]:
        """Its own limits that the outline or the target breaks."""
        yield from ()

    def tma_blocks(self, tensor: str) -> list[Block]:
        """The distinct blocks in which TMA moves a tensor. There are none if it goes through pointers."""
        return []

    @cached_property
    def overlapped_axes(self) -> str:
        """The axes along which the last tile moves back, to end at the edge."""
        return ""

    @property
    def store(self) -> str:
        """The macro in `templates/epilogue/stores.jinja` that writes D."""
        return "pointer"

    @property
    def staging_buffers(self) -> int:
        """A consumer's buffers for each shape of slice, if D leaves through shared memory."""
        return 0

    @property
    def settings(self) -> Hashable:
        """Whatever else its template needs."""
        return None

    @property
    def accumulators(self) -> int:
        """The registers that each thread spends on the tile."""
        solution = self.solution
        elements = solution.block_m // solution.shares * solution.block_n * self.streams
        return elements * self.mma.registers // (solution.warps * self.target.warp_size)

    @property
    def shared_memory(self) -> int:
        """An estimate in bytes, to prune with. The compiled kernel has the last word.

        It is not cached, since another thread could then read this value while a subclass is still adding to it.
        """
        solution, formats = self.solution, self.outline.formats
        step = solution.block_k * (
            formats["a"].nbytes(solution.block_m) + formats["b"].nbytes(solution.block_n * self.streams)
        )
        if not self.backend.copies_to_shared:  # one stage waits in registers
            return max(1, solution.stages - 1) * step
        # A persistent kernel loads the next tile while it stores this one, so the two cannot share their memory.
        return solution.stages * step + (self.staging_bytes if solution.persistent else 0)

    @property
    def staging_bytes(self) -> int:
        """The shared memory for one slice of D of each shape, on its way out."""
        if self.function and not self.function.stores:
            return 0
        elements = sum(height * width for height, width in self.slices)
        return elements * self.output.itemsize * max(1, self.solution.consumers)

    @property
    def slices(self) -> list[tuple[int, int]]:
        """The distinct shapes that the epilogue is run on."""
        solution, most = self.solution, self.slice_width
        tallest, widest = (most, solution.block_n) if solution.slices_rows else (solution.block_m, most)
        shapes = [(min(m.size, tallest), min(n.size, widest)) for m in solution.heights for n in solution.widths]
        return list(dict.fromkeys(shapes))

    @property
    def slice_width(self) -> int:
        """The most columns of an accumulator that the epilogue takes at once. Outputs over 16 bits get fewer."""
        solution = self.solution
        only_totals = self.function and not self.function.stores  # which cost less, the fewer the slices
        if not solution.slice_n or only_totals or self.outline.arithmetic.startswith("complex"):
            return solution.block_m if solution.slices_rows else solution.block_n
        return max(
            16, solution.slice_n // max(1, self.output.itemsize // 2), self.function.group if self.function else 0
        )

    @property
    def dot_options(self) -> tuple[str, ...]:
        """The keywords of `tl.dot`. Triton's own defaults trade accuracy for speed, so they are always overridden."""
        mma, dtype = self.mma, self.mma.inputs[0]
        if DTYPES[dtype].triton == "float32":
            return (f'input_precision="{self.backend.tf32_precision if mma.tf32 else "ieee"}"',)
        if DTYPES[dtype].triton == "float64":  # its default of TF32 crashes Triton 3.6 for gfx942
            return ('input_precision="ieee"', "out_dtype=tl.float64")
        if dtype in FP8 and not (self.backend.exact_fp8_sums or self.outline.fast_accum or mma.promotes):
            return (f"max_num_imprecise_acc={min(self.solution.block_k, LONG_BLOCK)}",)  # as often as cuBLAS promotes
        return () if mma.product == "float32" else (f"out_dtype=tl.{DTYPES[mma.product].triton}",)
