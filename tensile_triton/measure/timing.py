"""Timing on a GPU, without the host's share, without a warm cache, and without favouring whoever goes first."""

import math
import random
import statistics
from collections.abc import Callable, Hashable, Mapping
from typing import TypeVar

import torch
from torch import Tensor

Name = TypeVar("Name", bound=Hashable)
Operands = tuple[Tensor, Tensor]
Product = Callable[[Tensor, Tensor], object]

_ROTATED_BYTES = 150e6  # several times the L2 cache
_MOST_SETS = 256
_SHORTEST_REPLAY_US = 400  # long enough to hide the cost of starting a graph


def operand_sets(m: int, n: int, k: int, batch: int, layout: str, dtype: torch.dtype) -> list[Operands]:
    """Random operands on the GPU, enough of them that none is still in the cache when its turn comes again."""

    def matrices(rows: int, columns: int, order: str) -> Tensor:
        shape = (rows, columns) if order == "N" else (columns, rows)
        stored = torch.randn(*[batch] * (batch > 1), *shape, device="cuda").to(dtype)
        return stored if order == "N" else stored.mT

    count = min(_MOST_SETS, max(2, math.ceil(_ROTATED_BYTES / (batch * (m + n) * k * dtype.itemsize))))
    return [(matrices(m, k, layout[0]), matrices(k, n, layout[1])) for _ in range(count)]


def race(contenders: Mapping[Name, Product], sets: list[Operands], rounds: int = 15) -> dict[Name, float]:
    """The median µs a call. Each round runs in a new order, because a GPU that has just worked hard clocks down."""
    stream, pool = torch.cuda.Stream(), torch.cuda.graph_pool_handle()
    torch.cuda.synchronize()
    torch.cuda.empty_cache()  # of earlier graphs; memory cannot be reclaimed during a capture
    with torch.cuda.stream(stream):
        replays: dict[Name, _Replay] = {}
        repeats = None
        for name, product in contenders.items():
            product(*sets[0])  # compiles, and lets a library make its workspace, outside the graph
            if repeats is None:
                probe = _Replay(product, sets, pool)
                repeats = math.ceil(_SHORTEST_REPLAY_US / (min(probe.time(), probe.time()) * len(sets)))
            replays[name] = _Replay(product, sets * repeats, pool)
        times: dict[Name, list[float]] = {name: [] for name in replays}
        for _ in range(rounds):
            for name in random.sample(list(replays), len(replays)):
                times[name].append(replays[name].time())
    return {name: statistics.median(samples) for name, samples in times.items()}


class _Replay:
    """A graph that calls a product once on each set."""

    def __init__(self, product: Product, sets: list[Operands], pool: "torch.cuda._POOL_HANDLE") -> None:
        self._calls = len(sets)
        self._graph = torch.cuda.CUDAGraph()
        self._graph.capture_begin(pool)
        try:
            for a, b in sets:
                product(a, b)
        finally:
            self._graph.capture_end()
        self._graph.replay()  # the first replay also uploads the graph

    def time(self) -> float:
        start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
        start.record()
        self._graph.replay()
        end.record()
        end.synchronize()
        return float(1e3 * start.elapsed_time(end) / self._calls)
