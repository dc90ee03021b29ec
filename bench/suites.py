"""Time every suite of shapes against torch: python -m bench.suites [--lists NAME...] [--only LINE...] [--json FILE]

`python -m bench.plot FILE` draws what --json writes.
"""

import argparse
import csv
import json
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor

import tensile_triton as tt
from tensile_triton.measure.timing import operand_sets, race
from tensile_triton.runtime.devices import default_device, target_of
from tensile_triton.sizes import cdiv
from tensile_triton.tuning.search.compiling import Compiler

LISTS = ("blind", "shapes", "unseen")  # the last two have guided the work, and so flatter it
_ROUNDS = 25
_CHECKED_ROWS = 2048  # evenly spaced rows of the output that are compared with float64


class Line(NamedTuple):
    """A kind of product to time on the shapes of `suites`.

    If that is empty, every suite is timed and reported apart.
    """

    suites: tuple[str, ...]
    keywords: Callable[[int, int, str], dict[str, Any]]  # makes `gemm`'s keywords from m, n and the device
    vendor: Callable[..., Tensor]
    dtype: torch.dtype = torch.bfloat16


def _gelu(m: int, n: int, device: str) -> dict[str, Any]:
    return {"bias": torch.randn(n, device=device).bfloat16(), "activation": "gelu_tanh"}


def _row_scales(m: int, n: int, device: str) -> dict[str, Any]:
    return {"scale_a": torch.rand(m, 1, device=device) + 0.5, "scale_b": torch.rand(1, n, device=device) + 0.5}


def _torch_gelu(a: Tensor, b: Tensor, bias: Tensor, activation: str, amax: Tensor | None = None) -> Tensor:
    out = torch._addmm_activation(bias, a, b, use_gelu=True)
    if amax is not None:
        out.norm(torch.inf)
    return out


LINES = {
    "plain": Line((), lambda *_: {}, torch.matmul),
    "bias + GELU": Line(("mid", "large"), _gelu, _torch_gelu),
    "with amax": Line(
        ("mid", "large"), lambda m, n, at: _gelu(m, n, at) | {"amax": torch.ones(1, device=at)}, _torch_gelu
    ),
    "row-scaled fp8": Line(
        ("decode", "mid", "large"),
        _row_scales,
        lambda a, b, **scales: torch._scaled_mm(a, b, **scales, out_dtype=torch.bfloat16),
        torch.float8_e4m3fn,
    ),
    "portable": Line((), lambda *_: {"options": tt.Options(kernel_language="portable")}, lambda a, b, options: a @ b),
}


class Case(NamedTuple):
    listed: str
    line: str
    suite: str
    name: str
    sizes: tuple[int, int, int, int]  # m, n, k and the batch
    layout: str


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lists", nargs="+", choices=LISTS, default=LISTS[:1])
    parser.add_argument("--only", nargs="+", choices=LINES, default=list(LINES))
    parser.add_argument("--json", type=Path, help="write each shape's figures here")
    options = parser.parse_args()
    rows = measured(list(cases_of(options.only, options.lists)))
    if options.json:
        options.json.write_text(json.dumps({"device": torch.cuda.get_device_name(), "rows": rows}))
    _summarise(rows)


def measured(cases: list[Case]) -> list[dict[str, Any]]:
    """Each case's figures, which are also printed as they come."""
    rows = []
    with Compiler(target_of(default_device())) as compiler:
        plans = [_plan(case) for case in cases]
        for case, compiles in [
            (case, compiler.submit(p.problem, p.solution)) for case, p in zip(cases, plans, strict=True)
        ]:
            for compiled in compiles:
                compiled.result()
            rows.append(row := _measure(case))
            print("{line:15}{name:40}{ours_us:9.1f}{torch_us:9.1f}{ratio:6.2f}{error:6.2f}  {solution}".format(**row))
    return rows


def cases_of(lines: list[str], lists: list[str]) -> Iterator[Case]:
    for line in lines:
        for listed in lists:
            for row in csv.DictReader(Path(__file__).with_name(f"{listed}.csv").read_text().splitlines()):
                m, n, k, batch = (int(row[name]) for name in ("m", "n", "k", "batch"))
                if not LINES[line].suites or (row["suite"] in LINES[line].suites and row["layout"] == "NT"):
                    yield Case(listed, line, row["suite"], row["name"], (m, n, k, batch), row["layout"])


def _plan(case: Case) -> Any:
    (m, n, k, batch), line = case.sizes, LINES[case.line]
    a, b = (
        torch.empty(batch, *(shape if letter == "N" else shape[::-1]), dtype=line.dtype, device="meta").squeeze(0)
        for shape, letter in zip(((m, k), (k, n)), case.layout, strict=True)
    )
    a, b = (x if letter == "N" else x.mT for x, letter in zip((a, b), case.layout, strict=True))
    return tt.plan(a, b, **line.keywords(m, n, "meta"))


def _measure(case: Case) -> dict[str, Any]:
    line = LINES[case.line]
    sets, keywords = operand_sets(*case.sizes, case.layout, line.dtype), line.keywords(*case.sizes[:2], "cuda")
    contenders = {"ours": lambda a, b: tt.gemm(a, b, **keywords), "torch": lambda a, b: line.vendor(a, b, **keywords)}
    a, b = sets[0]
    errors = {name: _error(product(a, b), a, b, keywords) for name, product in contenders.items()}
    times = race(contenders, sets, _ROUNDS)
    return case._asdict() | {
        "ours_us": times["ours"],
        "torch_us": times["torch"],
        "ratio": times["torch"] / times["ours"],
        "error": errors["ours"] / errors["torch"],
        "solution": str(tt.plan(a, b, **keywords).solution),
    }


def _error(out: Tensor, a: Tensor, b: Tensor, keywords: dict[str, Any]) -> float:
    """The norm of the difference from float64."""
    rows = slice(None, None, cdiv(a.shape[-2], _CHECKED_ROWS))
    exact = a[..., rows, :].double() @ b.double()
    if "scale_a" in keywords:
        exact *= keywords["scale_a"][rows].double() * keywords["scale_b"]
    if "bias" in keywords:
        exact = torch.nn.functional.gelu(exact + keywords["bias"], approximate="tanh")
    return float((exact - out[..., rows, :]).norm())


def ratios_by_suite(rows: list[dict[str, Any]]) -> dict[str, dict[str, list[float]]]:
    """The speedups over torch, keyed by the row of the summary table and then by the shape list."""
    ratios: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        name = {"plain": row["suite"], "portable": f"portable {row['suite']}"}.get(row["line"], row["line"])
        ratios[name][row["listed"]].append(row["ratio"])
    return ratios


def _summarise(rows: list[dict[str, Any]]) -> None:
    print(f"\ntorch's time over ours on {torch.cuda.get_device_name()}: geometric mean and worst, for each list")
    for name, lists in ratios_by_suite(rows).items():
        print(f"{name:18}", *(f"{statistics.geometric_mean(x):8.2f}{min(x):6.2f}" for x in lists.values()))
    print(f"Our error against float64 is at most {max(row['error'] for row in rows):.2f} times torch's.")


if __name__ == "__main__":
    main()
