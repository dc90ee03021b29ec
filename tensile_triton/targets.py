"""Facts about the hardware. Everything that differs between vendors is a field here, or data in a library."""

from dataclasses import dataclass, replace

from .dtypes import FNUZ_FP8, OCP_FP8
from .errors import ArgumentError

KIB = 1024


@dataclass(frozen=True)
class Target:
    name: str
    backend: str  # Triton's: "hip" or "cuda"; "cpu" is its interpreter
    compute_units: int
    warp_size: int
    shared_memory: int  # bytes that one program may use
    bandwidth: float  # GB/s, as published
    half_rate: float  # GFLOPS of 16-bit products, as published
    float_rate: float  # the same for IEEE float32
    chiplets: int = 1  # each has its own L2 cache
    fp8_products: tuple[str, ...] = ()  # the 8-bit floats that the matrix instructions take
    fp8_casts: tuple[str, ...] = ()  # those that one saturating instruction converts; the rest go bit by bit
    tf32: bool = False
    hopper: bool = False  # TMA, dependent launch, and fp8 sums that lose precision unless promoted
    mfma: bool = False  # AMD's matrix instructions for data centres, which come in two sizes
    kpack: int = 1  # the most that Triton honours
    mx: bool = False  # matrix instructions that apply MX scales themselves


CPU = Target("cpu", "cpu", 1, 32, 1024 * KIB, bandwidth=1, half_rate=2, float_rate=2)

TARGETS = {
    target.name: target
    for target in (
        Target("gfx90a", "hip", 104, 64, 64 * KIB, 1600, 181e3, 45e3, mfma=True, kpack=2),
        Target("gfx942", "hip", 304, 64, 64 * KIB, 5300, 1307e3, 163e3, 8, FNUZ_FP8, tf32=True, mfma=True, kpack=2),
        Target("gfx950", "hip", 256, 64, 160 * KIB, 8000, 2307e3, 144e3, 8, OCP_FP8, mfma=True, mx=True),
        Target("gfx1100", "hip", 96, 32, 64 * KIB, 960, 123e3, 30e3),
        Target("gfx1201", "hip", 64, 32, 64 * KIB, 640, 195e3, 24e3, fp8_products=OCP_FP8),
        Target("sm90", "cuda", 132, 32, 227 * KIB, 3350, 990e3, 67e3, 1, OCP_FP8, OCP_FP8, tf32=True, hopper=True),
    )
}
_PRODUCTS = {
    "gfx90a": ("mi210", "mi250", "mi250x"),
    "gfx942": ("mi300x", "mi325x"),
    "gfx950": ("mi350x", "mi355x"),
    "sm90": ("h100", "h200", "sm_90"),
}


def named(text: str) -> Target:
    """The target for an architecture, such as "gfx942:sramecc+:xnack-", or a product, such as "MI300X"."""
    name = str(text).strip().lower().partition(":")[0]
    name = next((architecture for architecture, products in _PRODUCTS.items() if name in products), name)
    if name not in TARGETS:
        raise ArgumentError(f"target {text!r} is not one of {', '.join(TARGETS)}, or a product such as mi300x or h100")
    return TARGETS[name]


def of_device(architecture: str, compute_units: int, warp_size: int, shared_memory: int) -> Target:
    """The target for a GPU that is present. An unknown one is assumed to have modest rates and no special features."""
    name = architecture.partition(":")[0]
    if name in TARGETS:
        return replace(TARGETS[name], compute_units=compute_units, shared_memory=shared_memory)
    amd = name.startswith("gfx")
    return Target(
        name,
        "hip" if amd else "cuda",
        compute_units,
        warp_size,
        shared_memory,
        bandwidth=12 * compute_units,
        half_rate=2000 * compute_units,
        float_rate=200 * compute_units,
        tf32=not amd,
    )
