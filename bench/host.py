"""Host overhead of a first call with an empty cache, a warm call, and a sweep over m: python -m bench.host"""

import multiprocessing
import os
import tempfile
import time
from collections.abc import Callable

import torch

import tensile_triton as tt
from tensile_triton.dropin.routing import routes

_COLD_SHAPES = [(16, 1024, 8192), (4096, 4096, 4096), (8192, 3072, 768)]  # split-K, cooperative and pingpong
_WARM_SHAPES = [(16, 256, 256), (1, 2048, 2048), (16, 256, 8192), (197, 2304, 768), (512, 1024, 256), (64, 65, 67)]
_CALLS = 300  # few enough not to fill the launch queue, which would make the host wait for the GPU


def main() -> None:
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for shape in _COLD_SHAPES:
            with tempfile.TemporaryDirectory() as cache:
                print(f"first call for {shape}, in a new process: {pool.apply(_first_call, (cache, *shape)):.2f} s")
    for shape in _WARM_SHAPES:
        a, b = _operands(*shape)
        costs = {name: warm_call(product, a, b) for name, product in (("torch", torch.matmul), ("ours", tt.matmul))}
        solution = tt.plan(a, b).solution
        print(f"warm call for {shape}: {costs['ours']:.1f} µs, against torch's {costs['torch']:.1f} ({solution})")
    for shape in _WARM_SHAPES:
        print(f"a linear layer of {shape}, forward and backward: {_layer_costs(*shape)}")
    with tempfile.TemporaryDirectory() as cache, multiprocessing.get_context("spawn").Pool(1) as pool:
        print(f"binaries for every m from 1 to 9,000 with n = k = 4096: {pool.apply(_sweep, (cache,))}")


def _operands(m: int, n: int, k: int) -> tuple[torch.Tensor, torch.Tensor]:
    x, weight = (torch.randn(rows, k, device="cuda").bfloat16() for rows in (m, n))
    torch.cuda.synchronize()
    return x, weight.T


def _first_call(cache: str, m: int, n: int, k: int) -> float:
    """The seconds that a process's first call takes, including the import of Triton."""
    os.environ["TENSILE_TRITON_CACHE"] = cache
    a, b = _operands(m, n, k)
    start = time.perf_counter()
    tt.matmul(a, b)
    torch.cuda.synchronize()
    return time.perf_counter() - start


def warm_call(product: Callable[..., object], a: torch.Tensor, b: torch.Tensor) -> float:
    """The host's µs per call, as the best of several runs."""
    runs = []
    for _ in range(10):
        torch.cuda.synchronize()
        start = time.perf_counter()
        for _ in range(_CALLS):
            product(a, b)
        runs.append(time.perf_counter() - start)
    return 1e6 * min(runs) / _CALLS


def _layer_costs(m: int, n: int, k: int) -> str:
    layer = torch.nn.Linear(k, n, device="cuda", dtype=torch.bfloat16)
    x, gradient = (torch.ones(m, size, device="cuda").bfloat16() for size in (k, n))

    def step(x: torch.Tensor, gradient: torch.Tensor) -> object:
        return torch.autograd.grad(layer(x), (x, layer.weight), gradient)

    costs = {"torch": warm_call(step, x.requires_grad_(), gradient)}
    with tt.enable("always"):
        costs["rerouted"] = warm_call(step, x, gradient)
        routes.update(dict.fromkeys(routes, "to time it"))
        costs["handed back"] = warm_call(step, x, gradient)
    return ", ".join(f"{name} {cost:.0f} µs" for name, cost in costs.items())


def _sweep(cache: str) -> int:
    os.environ["TENSILE_TRITON_CACHE"] = cache
    a, b = _operands(9000, 4096, 4096)
    for m in range(1, 9001):
        tt.matmul(a[:m], b)
    return tt.stats().compiles


if __name__ == "__main__":
    main()
