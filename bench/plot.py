"""Draw what `python -m bench.suites --json FILE` wrote: python -m bench.plot FILE [--output docs/speed.svg]"""

import argparse
import json
import statistics
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from .suites import ratios_by_suite

_TICKS = (0.5, 0.7, 1, 1.4, 2, 3, 5, 8)
_STYLES = (("o", "tab:blue", 0), ("^", "tab:orange", 0.25), ("s", "tab:green", -0.25))  # marker, colour, place in a row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--output", type=Path, default=Path("docs/speed.svg"))
    options = parser.parse_args()
    run = json.loads(options.file.read_text())
    suites = ratios_by_suite(run["rows"])
    figure = Figure(figsize=(8, 1.2 + 0.36 * len(suites)), layout="constrained")
    axes = figure.subplots()
    axes.axvline(1, color="black", linewidth=0.8)
    for listed, (marker, colour, offset) in zip(next(iter(suites.values())), _STYLES, strict=False):
        for at, lists in enumerate(suites.values()):
            ratios, label = lists[listed], None if at else f"{listed}.csv"
            axes.plot(ratios, [at + offset] * len(ratios), marker, color=colour, markersize=4, alpha=0.6, label=label)
            axes.plot(statistics.geometric_mean(ratios), at + offset, "|", color="black", markersize=9)
    axes.set_xscale("log")
    axes.minorticks_off()
    axes.set_xticks(_TICKS, [f"{tick:g}" for tick in _TICKS])
    axes.set_yticks(range(len(suites)), list(suites))
    axes.invert_yaxis()
    axes.grid(axis="x", alpha=0.3)
    axes.set_xlabel(f"torch's time over ours on an {run['device']}; a bar is the geometric mean")
    axes.legend(loc="upper right")
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "speed"}):
        figure.savefig(options.output)


if __name__ == "__main__":
    main()
