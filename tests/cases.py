"""The numerical case table, and the one way that a result is checked.

Every matrix is a view into a larger buffer of NaN, so that a stray read spoils the result and a stray write is seen.
"""

from dataclasses import dataclass, field

import torch

import tensile_triton as tt
from tensile_triton.measure.reference import expect

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"

F64, F32, F16, BF16 = torch.float64, torch.float32, torch.float16, torch.bfloat16
E4M3, E5M2 = torch.float8_e4m3fn, torch.float8_e5m2
E4M3_FNUZ, E5M2_FNUZ = torch.float8_e4m3fnuz, torch.float8_e5m2fnuz
FP8 = (E4M3, E5M2, E4M3_FNUZ, E5M2_FNUZ)
M, N, K = 72, 144, 208  # ragged against every tile in these tests, yet whole 16-byte units


@dataclass(frozen=True)
class T:
    """A recipe for a random tensor. `layout` is N, T, or S for strided along both axes."""

    shape: tuple
    dtype: torch.dtype = BF16
    layout: str = "N"
    padding: int = 16  # elements after each line
    offset: int = 0

    def make(self, device):
        values = torch.randn(self.shape, device=device)
        if len(self.shape) < 2:
            return values.to(self.dtype)
        stored = values.mT if self.layout == "T" else values
        *batch, lines, length = stored.shape
        step = 2 if self.layout == "S" else 1
        padded = torch.Size([*batch, lines + 1, length * step + self.padding])
        buffer = torch.full((self.offset + padded.numel(),), torch.nan, device=device).to(self.dtype)
        view = buffer[self.offset :].view(padded)[..., :lines, : length * step : step]
        view.copy_(stored)
        return view.mT if self.layout == "T" else view


@dataclass(frozen=True)
class Case:
    a: T = T((M, K))
    b: T = T((K, N), layout="T")
    more: dict = field(default_factory=dict)

    def make(self, device=DEVICE):
        recipes = {"a": self.a, "b": self.b, **self.more}
        return {name: item.make(device) if isinstance(item, T) else item for name, item in recipes.items()}


def plain(m=M, n=N, k=K, dtype=BF16, layout="NT", padding=16, offset=0, **more):
    a_type, b_type = dtype if isinstance(dtype, tuple) else (dtype, dtype)
    return Case(T((m, k), a_type, layout[0], padding, offset), T((k, n), b_type, layout[1], padding, offset), more)


def batched(a_batch, b_batch, layout="NT", m=40, n=80, k=K, **more):
    return Case(T((*a_batch, m, k), layout=layout[0]), T((*b_batch, k, n), layout=layout[1]), more)


def name_of(dtype):
    return str(dtype).removeprefix("torch.")


AMAX, SCALAR = T((1,), F32), T((), F32)
ACTIVATIONS = [
    *["abs", "relu", "leaky_relu", "gelu", "gelu_tanh", "sigmoid", "tanh", "silu", "swish", "exp"],
    tt.Activation("leaky_relu", 0.3),
    tt.Activation("clipped_relu", 0.5, 2),
    tt.Activation("clipped_relu", -2, -1),
    tt.Activation("clamp", -1, 2),
    tt.Activation("gelu_scaled", 3),
    tt.Activation("tanh", 0.5, 2),
    tt.Activation("swish", 1.7),
]

CASES = {
    **{f"layout {layout}": plain(layout=layout) for layout in ("NN", "NT", "TN", "TT", "SS")},
    **{f"odd sizes {layout}": plain(67, 131, 133, layout=layout, padding=0) for layout in ("NN", "NT", "TN", "TT")},
    "odd sizes in aligned lines": plain(67, 131, 133, padding=11, out=T((67, 131), padding=13)),
    "whole tiles": plain(128, 256, 256, padding=0),
    "offset by one element": plain(offset=1, out=T((M, N), offset=1)),
    "4-byte lines": plain(66, 130, 134, padding=0),
    **{f"k={k}": plain(k=k) for k in (1, 7, 15)},
    "one row": plain(m=1),
    "one column": plain(n=1),
    "one element": plain(1, 1, 1),
    "no rows": plain(m=0, amax=AMAX),
    "no columns": plain(n=0),
    "k=0 still runs the epilogue": plain(k=0, c=T((M, N)), bias=T((N,)), activation="relu", amax=AMAX),
    **{name_of(dtype): plain(dtype=dtype) for dtype in (F16, F32, *FP8)},
    "float32 TN": plain(dtype=F32, layout="TN"),
    "tf32": plain(dtype=F32, precision="tf32"),
    "fp8 NN": plain(dtype=E4M3, layout="NN"),
    "fp8 mixed": plain(dtype=(E4M3, E5M2)),
    "fnuz mixed": plain(dtype=(E5M2_FNUZ, E4M3_FNUZ)),
    "both fp8 dialects": plain(dtype=(E4M3, E4M3_FNUZ)),
    "fp8 fast": plain(dtype=E4M3, fast_accum=True),
    **{f"to {name_of(dtype)}": plain(out_dtype=dtype) for dtype in (F64, F32, F16, *FP8)},
    "padded out": plain(out=T((M, N))),
    "transposed out": plain(out=T((M, N), layout="T")),
    "strided out": plain(out=T((M, N), layout="S")),
    "batch": batched((3,), (3,)),
    "batch TN": batched((3,), (3,), "TN"),
    "batch of a": batched((3,), ()),
    "batch of b": batched((), (3,), "NN"),
    "batch of single rows": batched((5,), (), m=1, bias=T((5, 1, 80))),
    "batches that cross": batched((2, 1), (1, 3)),
    "three batch axes": batched((2, 1, 2), (1, 2, 2), m=20, n=24, k=72),
    "empty batch": batched((0,), (1,)),
    "batch with its own epilogue": batched((3,), (3,), bias=T((3, 1, 80)), scale_a=T((3, 40, 1), F32), c=T((40, 80))),
    "alpha": plain(alpha=-0.3),
    "alpha and beta": plain(alpha=0.5, beta=-2, c=T((M, N))),
    **{f"c {shape}": plain(c=T(shape, F32)) for shape in ((M, N), (M, 1), (1, N), (N,), ())},
    "c transposed": plain(c=T((M, N), layout="T"), scale_c=SCALAR),
    "c in fp8": plain(c=T((M, N), E4M3), scale_c=0.25),
    **{f"bias {shape}": plain(bias=T(shape)) for shape in ((N,), (1, N), (M, 1))},
    "bias in float64": plain(bias=T((N,), F64)),
    "scales as numbers": plain(scale_a=0.5, scale_b=3, scale_d=-0.1),
    "scales on the device": plain(dtype=E4M3, scale_a=SCALAR, scale_b=T((1, 1), F32), scale_d=T((1,), F16)),
    "vector scales": plain(dtype=E4M3, scale_a=T((M, 1), F32), scale_b=T((1, N), F32)),
    "alpha_vector along n": plain(alpha_vector=T((N,), F32), c=T((M, N))),
    "alpha_vector along m": plain(alpha_vector=T((M, 1)), bias=T((M, 1))),
    "aux": plain(bias=T((N,)), activation="relu", aux=T((M, N), F32)),
    "gate": plain(gate=T((M, N))),
    "amax": plain(amax=AMAX, scale_d=0.01),
    "amax of a padded batch": batched((3,), (3,), out=T((3, 40, 80)), amax=AMAX),
    **{f"activation {item}": plain(alpha=0.15, activation=item, out_dtype=F32) for item in ACTIVATIONS},
    "every step": plain(
        alpha=0.1,
        beta=0.7,
        c=T((M, N)),
        bias=T((N,), F32),
        activation="gelu_tanh",
        scale_a=T((M, 1), F32),
        scale_b=SCALAR,
        scale_c=SCALAR,
        scale_d=4.0,
        alpha_vector=T((N,)),
        gate=T((M, N), F16),
        aux=T((M, N), E5M2),
        amax=AMAX,
        out=T((M, N), E4M3_FNUZ),
    ),
}


def check(a, b, run=tt.gemm, **arguments):
    """Run `gemm`, and compare every element of every output with the float64 reference."""
    expected = expect(a, b, **arguments)
    written = {name: arguments[name] for name in ("out", "aux") if name in arguments}
    surroundings = {name: _around(tensor) for name, tensor in written.items()}
    results = {**arguments, "out": run(a, b, **arguments)}
    for name, interval in expected.items():
        assert results[name].device == a.device
        assert (fault := interval.fault(results[name])) is None, f"{name}: {fault}"
    for name, tensor in written.items():
        assert results[name] is tensor
        assert torch.equal(_around(tensor), surroundings[name]), f"memory around {name} was written"
    return results["out"]


def _around(tensor):
    """The bits of a tensor's storage, with its own elements blanked."""
    bits = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}[tensor.itemsize]
    storage = torch.empty(0, dtype=bits, device=tensor.device).set_(tensor.untyped_storage()).clone()
    storage.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset()).zero_()
    return storage
