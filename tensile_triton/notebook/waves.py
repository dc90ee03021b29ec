"""A picture of the output's tiles, each in the colour of the wave (of tiles) that computes it."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from typing import NamedTuple

from ..layout.schedule import band_height
from ..problem import Group, Problem
from ..sizes import cdiv, rounded_up
from ..solution import Solution
from ..targets import Target
from .page import Picture, counted
from .svg import COLOURS, LINE, WIDTH, drawing, label, moved

_HEIGHT, _THINNEST, _LARGEST_TILE = 240, 14, 64  # pixels
_GAP, _BAR = 14, 34
_MOST_CELLS = 64  # the most cells along a side; beyond that, a cell stands for several tiles
_MOST_SHEETS = 4


class Sheet(NamedTuple):
    """One matrix of the output, or with split-K the partial sums of one slice of k."""

    name: str
    m: int
    n: int
    first: int  # the index of its first work item


@dataclass(frozen=True)
class Waves:
    """The order of the tiles, as the kernels' `locate` and `remap_xcd` give it, with one program per compute unit."""

    members: tuple[Problem, ...]
    solution: Solution
    target: Target

    @classmethod
    def of(cls, problem: Problem | Group, solution: Solution, target: Target) -> "Waves":
        return cls(problem.members if isinstance(problem, Group) else (problem,), solution, target)

    @property
    def sheet_count(self) -> int:
        return sum(member.batch for member in self.members if member.m * member.n) * self.solution.parts

    def work_items(self) -> int:
        return sum(self.solution.tiles(item.m, item.n) * item.batch for item in self.members) * self.solution.parts

    def sheets(self) -> Iterator[Sheet]:
        first, parts = 0, self.solution.parts
        for place, member in enumerate(self.members):
            tiles = self.solution.tiles(member.m, member.n)
            for at in range(member.batch * parts if tiles else 0):
                names = [f"member {place}"] * (len(self.members) > 1)
                names += [f"{'group' if member.ragged else 'batch'} {at // parts}"] * (member.batch > 1)
                names += [f"part {at % parts} of k"] * (parts > 1)
                yield Sheet(", ".join(names), member.m, member.n, first)
                first += tiles

    def wave(self, sheet: Sheet, row: int, column: int, work_items: int) -> int:
        """The index of the wave that computes the tile in this row and column of tiles."""
        solution = self.solution
        rows, columns = cdiv(sheet.m, solution.block_m), cdiv(sheet.n, solution.block_n)
        band = band_height(rows, columns, solution, self.target)
        top = row - row % band
        work = sheet.first + top * columns + column * min(rows - top, band) + row - top
        if solution.persistent:
            return work // self.target.compute_units
        xcds = self.target.xcds
        each, longer = divmod(work_items, xcds)
        xcd = work // (each + 1) if work < longer * (each + 1) else (work - longer) // each
        program = xcd + xcds * (work - xcd * each - min(xcd, longer))
        return program // self.target.compute_units


def picture(problem: Problem | Group, solution: Solution, target: Target) -> Picture:
    """The picture of a plan's tiles and waves. Its size and its cost do not depend on the number of tiles."""
    waves, title = Waves.of(problem, solution, target), "Tiles and waves"
    if not (work_items := waves.work_items()):
        return Picture(title, drawing(title, LINE, label(0, 0, "The output is empty, so it has no tiles.")), [])
    units = target.compute_units
    count = cdiv(work_items, units)
    span = cdiv(count, len(COLOURS))  # the number of waves that share a colour
    sheets = list(islice(waves.sheets(), _MOST_SHEETS))
    room = (WIDTH + _GAP) / len(sheets) - _GAP
    tallest = max(rounded_up(sheet.m, solution.block_m) for sheet in sheets)
    widest = max(rounded_up(sheet.n, solution.block_n) for sheet in sheets)
    scale = min(room / widest, _HEIGHT / tallest, _LARGEST_TILE / min(solution.block_m, solution.block_n))
    drawn = [_sheet(waves, sheet, work_items, span, scale) for sheet in sheets]
    top = LINE * (1 + bool(sheets[0].name))
    bars = top + max(_THINNEST, tallest * scale) + _GAP
    shapes = "".join(moved(at * (room + _GAP), top, shape) for at, shape in enumerate(drawn))
    shapes += moved(0, bars, _bars(count * units if solution.stream_k else work_items, units, span))
    return Picture(title, drawing(title, bars + _BAR + LINE + 4, shapes), _caption(waves, sheets, work_items))


def _caption(waves: Waves, sheets: list[Sheet], work_items: int) -> list[str]:
    solution, xcds, units = waves.solution, waves.target.xcds, waves.target.compute_units
    count, last = cdiv(work_items, units), (work_items - 1) % units + 1
    sides = [side for sheet in sheets for side in (sheet.m / solution.block_m, sheet.n / solution.block_n)]
    summary = f"{counted(work_items, 'tile')} of {solution.block_m} x {solution.block_n} make {counted(count, 'wave')}"
    ending = f"they all share the last {last:,} along k" if solution.stream_k else f"the last keeps {last:,} busy"
    notes = {
        "That is with one program on each unit. A GPU may hold several, and start one as soon as another ends.": True,
        f"Each of the {xcds} XCDs takes its own run of tiles.": xcds > 1 and count > 1,
        "What lies past the output's edge is faded.": any(side % 1 for side in sides),
        "A cell stands for several tiles.": max(sides) > _MOST_CELLS,
        f"The first {len(sheets)} of {waves.sheet_count:,} matrices are drawn.": waves.sheet_count > len(sheets),
        "The groups' sizes are on the device, so each is drawn at their mean.": waves.members[0].ragged == "m",
    }
    remarks = " ".join(note for note, applies in notes.items() if applies)
    return [f"{summary} on {counted(units, 'compute unit')}, and {ending}.", remarks]


def _sheet(waves: Waves, sheet: Sheet, work_items: int, span: int, scale: float) -> str:
    rows, columns = cdiv(sheet.m, waves.solution.block_m), cdiv(sheet.n, waves.solution.block_n)
    height, width = rows * waves.solution.block_m, columns * waves.solution.block_n
    down, across = min(rows, _MOST_CELLS), min(columns, _MOST_CELLS)
    runs: dict[int, str] = defaultdict(str)  # an SVG path for each colour, in units of a cell
    for y in range(down):
        row, x = y * rows // down, 0
        colours = (waves.wave(sheet, row, at * columns // across, work_items) // span for at in range(across))
        for colour, run in groupby(colours):
            length = len(list(run))
            runs[colour] += f"M{x} {y}h{length}v1h-{length}z"
            x += length
    fills = "".join(f'<path fill="{COLOURS[colour]}" d="{path}"/>' for colour, path in runs.items())
    lines = "".join(f"M0 {y}H{across}" for y in range(down + 1)) + "".join(f"M{x} 0V{down}" for x in range(across + 1))
    edge = f"M{across * sheet.n / width:.3f} 0H{across}V{down}H0V{down * sheet.m / height:.3f}"
    edge += f"H{across * sheet.n / width:.3f}z"
    tall, wide = max(_THINNEST, height * scale), max(_THINNEST, width * scale)
    ink = min(1, tall / down / 8, wide / across / 8)  # fade the grid where it would hide the colours
    return (
        label(0, -LINE, f"{sheet.m:,} x {sheet.n:,}")
        + label(0, -2 * LINE, sheet.name)
        + f'<g transform="scale({wide / across:.3f} {tall / down:.3f})" shape-rendering="crispEdges">{fills}'
        + f'<path fill="#ddd" fill-opacity=".7" d="{edge}"/>'
        + f'<path stroke="#000" stroke-opacity="{0.45 * ink:.2f}" vector-effect="non-scaling-stroke" d="{lines}"/></g>'
    )


def _bars(work_items: int, units: int, span: int) -> str:
    """The legend: a bar for each colour, filled as far as its waves keep the compute units busy."""
    count, step, bars = cdiv(work_items, units), WIDTH // len(COLOURS), []
    for at, first in enumerate(range(0, count, span)):
        stop = min(first + span, count)
        busy = (min(work_items, stop * units) - first * units) / ((stop - first) * units)
        bar = f'<rect y=".5" x=".5" width="{step - 6}" height="{_BAR - LINE}" fill="none" stroke="#888"/>'
        bar += f'<rect y=".5" x=".5" width="{(step - 6) * busy:.1f}" height="{_BAR - LINE}" fill="{COLOURS[at]}"/>'
        labels = label(0, _BAR - LINE + 2, _numbered(first + 1, stop)) + label(
            0, _BAR, f"{math.floor(100 * busy)}% busy"
        )
        bars.append(moved(at * step, 0, bar + labels))
    return "".join(bars)


def _numbered(first: int, last: int) -> str:
    """A label for a range of waves, short enough to fit under a bar."""
    if first == last:
        return f"wave {last}"
    return f"{first} to {last}" if last < 1000 else f"to {last:,}" if last < 10**7 else f"to {last:.2e}"
