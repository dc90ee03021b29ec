"""The reports of `doctor` and `selfcheck`, as plain text that can be pasted into a message."""

from collections.abc import Iterable
from typing import Any

_DEVICE = "{name}: {target}, {compute_units} compute units, {shared_memory} bytes of shared memory"


def show_machine(report: dict[str, Any]) -> None:
    devices = [f"{_DEVICE.format(**item)}, {item['library'] or 'no'} library" for item in report["devices"]]
    _section("Versions", [", ".join(f"{name} {version}" for name, version in report["versions"].items() if version)])
    _section("Triton", ("{name} {version} in {folder}".format(**item) for item in report["triton_packages"]))
    _section("Devices", devices or ["no GPU; CPU tensors run in Triton's interpreter"])
    _section("Folders", (f"{name}: {path}" for name, path in report["folders"].items()))
    _section("Settings", (f"{name}={value}" for name, value in report["settings"].items()))
    _section("Problems", report["problems"] or ["none found"])


def _section(heading: str, lines: Iterable[str]) -> None:
    for at, line in enumerate(lines):
        print(f"{'' if at else heading:10}{line}")
