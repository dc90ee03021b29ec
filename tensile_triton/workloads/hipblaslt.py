"""hipblaslt-bench's command lines and YAML mappings. They are column-major: their A is torch's `b`."""

import re
from collections.abc import Mapping

from ..dtypes import default_out_dtype
from ..errors import UnsupportedError
from ..problem import TensorDescriptor, gemm_problem
from .cells import MAX_COUNT, Cells, Pairs, quoted
from .entries import Found, Usage, WorkloadError
from .shapes import Shape, dense

PROGRAM = "hipblaslt-bench"
COMMAND = re.compile(rf"{PROGRAM}[\"']?\s+(--?[A-Za-z].*)")
LOGGED_MAPPING = re.compile(r"- \{\s*(function: matmul\b.*)")
KEYS = {"function", "transa", "transb", "a_type", "b_type", "compute_type"}  # that no row of ours has

_FLAG = re.compile(r"--?([A-Za-z][\w-]*)(?:=(.*))?")
_SHORT_FLAGS = {"sizem": "m", "sizen": "n", "sizek": "k", "r": "precision", "f": "function"}
_TYPES = {
    "f64_r": "float64",
    "f32_r": "float32",
    "f16_r": "float16",
    "bf16_r": "bfloat16",
    "i8_r": "int8",
    "i32_r": "int32",
    "f8_r": "float8_e4m3fn",
    "bf8_r": "float8_e5m2",
    "f8_fnuz_r": "float8_e4m3fnuz",
    "bf8_fnuz_r": "float8_e5m2fnuz",
    "f4_r": "float4_e2m1fn_x2",
    "f32_c": "complex64",
    "f64_c": "complex128",
}
_TYPES_OF_2024 = _TYPES | {"f8_r": "float8_e4m3fnuz", "bf8_r": "float8_e5m2fnuz"}
_SCALINGS = {"0": None, "none": None, "false": None, "3": "mx"}
_SCALINGS |= dict.fromkeys(("1", "s", "scalar", "true"), "tensor") | dict.fromkeys(("2", "v", "vector"), "vector")
_ACTIVATIONS = {"none": None, "relu": "relu", "gelu": "gelu_tanh", "sigmoid": "sigmoid", "clamp": "clamp"}
_ACTIVATIONS |= dict.fromkeys(("swish", "silu"), "silu")


def parse_command(flags: str) -> list[Found]:
    """Each release adds flags, so one that is not known is passed over."""
    pairs: list[tuple[str, str]] = []
    wants_value = False
    for word in re.split(r"[|>;#]", flags)[0].split():
        if flag := _FLAG.fullmatch(word):
            pairs.append((flag[1], flag[2] or "true"))
            wants_value = flag[2] is None
        elif wants_value:
            pairs[-1], wants_value = (pairs[-1][0], word.strip("\"',")), False
    return parse_options(tuple(pairs))


def parse_logged_mapping(text: str) -> list[Found]:
    body, closed, _ = text.partition("}")
    if not closed:
        raise WorkloadError("the mapping is cut short")
    items = (item.partition(":") for item in body.split(","))
    return parse_options(tuple((name.strip(), value.strip(" \"'")) for name, _, value in items))


def parse_options(pairs: Pairs) -> list[Found]:
    options = Cells(tuple((_SHORT_FLAGS.get(name.lower(), name.lower()), text) for name, text in pairs))
    if "yaml" in options or "help" in options or options.get("function", "matmul") != "matmul":
        raise UnsupportedError("it describes no product")
    m, n, k = (options.whole(name, 128, least=0) for name in "mnk")
    transposes = [options.choice(name, "NTC") for name in ("transa", "transb")]
    shape = Shape.from_column_major(m, n, k, options.whole("batch_count", 1, least=0), *transposes)
    usage = Usage(options.whole("call_count", 1, most=MAX_COUNT), layout=shape.layout)
    for name in ("grouped_gemm", "gradient", "swizzlea", "swizzleb"):
        if options.switch(name):
            raise UnsupportedError(f"{name} is not supported")

    compute = options.get("compute_type", "f32_r").lower().removeprefix("c_")
    if compute not in ("f32_r", "xf32_r"):
        raise UnsupportedError(f"the compute type {quoted(compute)} is not supported")
    factors = {"alpha": options.real("alpha", 1.0), "beta": options.real("beta", 0.0)}
    if factors["alpha"] == 0:
        raise UnsupportedError("alpha is 0, so nothing is multiplied")
    tensors = {name: _matrix(options, shape, name, theirs) for name, theirs in (("a", "b"), ("b", "a"), ("out", "d"))}
    if factors["beta"]:
        tensors["c"] = tensors["out"] if options.switch("c_equal_d") else _matrix(options, shape, "c", "c")
    problem = gemm_problem(
        tensors | _epilogue(options, shape, tensors["out"].dtype),
        [name for name, factor in factors.items() if factor != 1],
        activation=_known(options, "activation_type", _ACTIVATIONS, "none"),
        tf32=compute == "xf32_r",
    )
    return [(problem, usage)]


def _matrix(options: Cells, shape: Shape, name: str, theirs: str, dtype: str | None = None) -> TensorDescriptor:
    dtype = dtype or _type(options, f"{theirs}_type") or _type(options, "precision") or "float16"
    leading = options.whole(f"ld{theirs}", 0, least=0, most=MAX_COUNT)
    least = shape.matrix(name, dtype, leading).strides[0]
    stride = options.whole(f"stride_{theirs}", least, least=0, most=MAX_COUNT)
    return shape.matrix(name, dtype, leading, stride if options.switch("any_stride") else max(stride, least))


def _epilogue(options: Cells, shape: Shape, out_dtype: str) -> dict[str, TensorDescriptor]:
    tensors = {}
    for operand, theirs in (("a", "scaleb"), ("b", "scalea")):
        if scaling := _known(options, theirs, _SCALINGS, "0"):
            tensors[f"scale_{operand}"] = shape.scale(operand, scaling)
    for name, theirs in (("scale_c", "scalec"), ("scale_d", "scaled"), ("amax", "amaxd")):
        if _known(options, theirs, _SCALINGS, "0"):
            tensors[name] = dense("float32")
    if options.switch("scalealpha_vector"):
        tensors["alpha_vector"] = dense("float32", shape.n)
    if options.switch("bias_vector"):
        tensors["bias"] = dense(_type(options, "bias_type") or default_out_dtype(out_dtype), shape.n)
    if options.switch("use_e"):
        tensors["aux"] = _matrix(options, shape, "aux", "e", _type(options, "aux_type") or out_dtype)
    return tensors


def _type(options: Cells, name: str) -> str | None:
    text = options.get(name, "default").lower()
    if text in ("default", "invalid", "non-supported"):
        return None
    if not re.fullmatch(r"\w+_[rc]", text):
        raise WorkloadError(f"{name} must be a type such as bf16_r, but is {quoted(text)}")
    # Only the releases that spelled scales with letters meant fnuz by f8_r.
    is_old = {options.get("scalea"), options.get("scaleb")} & {"s", "v"}
    return _known(options, name, _TYPES_OF_2024 if is_old else _TYPES, text)


def _known(options: Cells, name: str, meanings: Mapping[str, str | None], default: str) -> str | None:
    if (text := options.get(name, default).lower()) not in meanings:
        raise UnsupportedError(f"{name} {quoted(text)} is not supported")
    return meanings[text]
