"""hipblaslt-bench's command lines and YAML mappings. They are column-major: their A is torch's `b`."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, TypeVar

from ..dtypes import FP4, FP8
from ..errors import UnsupportedError
from ..problem import Options, TensorDescriptor
from .cells import MAX_COUNT, Cells, Pairs, quoted
from .entries import Found, Usage, WorkloadError
from .shapes import Dimensions, EmptyProduct, bias_type, dense

T = TypeVar("T")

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
_COMPUTE_TYPES: dict[str, dict[str, Any]] = {
    **{name: {} for name in ("f32_r", "f64_r", "i32_r", "f32_c", "f64_c")},
    **{name: {"compute_dtype": ("float16",) * 2} for name in ("f32_f16_r", "f32_fast_f16_r")},
    **{name: {"compute_dtype": ("bfloat16",) * 2} for name in ("f32_bf16_r", "f32_fast_bf16_r")},
    "xf32_r": {"tf32": True},
    "f16_r": {"options": Options(high_precision_accumulate=False)},
}
_COMPUTE_TYPES |= {f"c_{name}": settings for name, settings in _COMPUTE_TYPES.items()}
_THEIRS = {"a": "b", "b": "a", "c": "c", "out": "d", "aux": "e"}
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
    """A group repeats the options in which its members differ. Otherwise the last value counts."""
    values = defaultdict(list)
    for name, text in pairs:
        values[_SHORT_FLAGS.get(name.lower(), name.lower())].append(text)
    if "yaml" in values or "help" in values or values.get("function", ["matmul"]) != ["matmul"]:
        raise UnsupportedError("it describes no product")
    is_group = values.get("grouped_gemm", ["0"])[-1].lower() not in ("0", "false")
    places = range(max(len(values.get(name, "1")) for name in "mnk")) if is_group else [-1]
    found, refusals = [], []
    for at in places:
        try:
            found.append(
                _product(Cells(tuple((name, texts[min(at, len(texts) - 1)]) for name, texts in values.items())))
            )
        except EmptyProduct as error:  # such as an expert that was given no tokens
            refusals.append(error)
    if not found:
        raise refusals[0]
    return found


def _product(options: Cells) -> Found:
    m, n, k = (options.whole(name, 128, least=0) for name in "mnk")
    transposes = [options.choice(name, "NTC") for name in ("transa", "transb")]
    shape = Dimensions.from_column_major(m, n, k, options.whole("batch_count", 1, least=0), *transposes)
    usage = Usage(options.whole("call_count", 1, most=MAX_COUNT), layout=shape.layout)
    factors = {"alpha": options.real("alpha", 1.0), "beta": options.real("beta", 0.0)}
    if factors["alpha"] == 0:
        raise UnsupportedError("alpha is 0, so nothing is multiplied")

    tensors = {name: _matrix(options, shape, name) for name in ("a", "b", "out")}
    if factors["beta"]:
        tensors["c"] = tensors["out"] if options.switch("c_equal_d") else _matrix(options, shape, "c")
    swizzled = [name for name in "ab" if options.switch(f"swizzle{_THEIRS[name]}")]
    tensors |= {name: shape.swizzled(name, tensors[name].dtype) for name in swizzled}
    settings = {"swizzled": swizzled, **_known(options, "compute_type", _COMPUTE_TYPES, "f32_r")}
    if any(inputs := tuple(_type(options, f"compute_input_type{_THEIRS[name]}") for name in "ab")):
        settings["compute_dtype"] = inputs
    epilogue, steps = _epilogue(options, shape, tensors["out"].dtype)
    numbers = [name for name, factor in factors.items() if factor != 1]
    return shape.logged_problem(tensors | _scales(options, shape) | epilogue, numbers, **settings, **steps), usage


def _matrix(options: Cells, shape: Dimensions, name: str, dtype: str | None = None) -> TensorDescriptor:
    theirs = _THEIRS[name]
    dtype = dtype or _type(options, f"{theirs}_type") or _type(options, "precision") or _usual_type(options)
    packing = 2 if dtype == FP4 else 1  # their strides count values, and ours count elements
    if dtype == FP4 and (name, shape.layout[name == "b"]) not in (("a", "N"), ("b", "T")):
        raise UnsupportedError(f"their {theirs.upper()} is fp4, but is not an operand that is contiguous along k")
    leading = options.whole(f"ld{theirs}", 0, least=0, most=MAX_COUNT) // packing
    least = shape.matrix(name, dtype, leading).strides[0]
    stride = options.whole(f"stride_{theirs}", least * packing, least=0, most=MAX_COUNT) // packing
    return shape.matrix(name, dtype, leading, stride if options.switch("any_stride") else max(stride, least))


def _scales(options: Cells, shape: Dimensions) -> dict[str, TensorDescriptor]:
    tensors = {}
    for operand in "ab":
        if scaling := _known(options, f"scale{_THEIRS[operand]}", _SCALINGS, "0"):
            tensors[f"scale_{operand}"] = shape.scale(operand, scaling)
    for name, theirs in (("scale_c", "scalec"), ("scale_d", "scaled"), ("amax", "amaxd")):
        if _known(options, theirs, _SCALINGS, "0"):
            tensors[name] = dense("float32")
    if options.switch("scalealpha_vector"):
        tensors["alpha_vector"] = dense("float32", shape.n)
    return tensors


def _epilogue(options: Cells, shape: Dimensions, out_dtype: str) -> tuple[dict[str, TensorDescriptor], dict[str, Any]]:
    """The tensors and the settings for bias and activation. With a gradient, the bias is an output."""
    activation, gradient = _known(options, "activation_type", _ACTIVATIONS, "none"), options.switch("gradient")
    tensors, settings = {}, {"activation": activation, "gradient": gradient}
    if options.switch("use_e") or (gradient and activation):
        tensors["aux"] = _matrix(options, shape, "aux", _type(options, "aux_type") or out_dtype)
    if options.switch("bias_vector"):
        dtype = _type(options, "bias_type") or bias_type(out_dtype)
        if gradient:
            source = settings["bias_grad_source"] = _THEIRS.get(options.choice("bias_source", "dab"), "d")
            sizes = {"a": (shape.batch, shape.m), "b": (shape.batch, shape.n), "d": (shape.n,)}
            tensors["bias_grad"] = dense(dtype, *sizes[source])
        else:
            tensors["bias"] = dense(dtype, shape.n)
    return tensors, settings


def _type(options: Cells, name: str) -> str | None:
    text = options.get(name, "default").lower()
    if text in ("default", "invalid", "non-supported"):
        return None
    if not re.fullmatch(r"\w+_[rc]", text):
        raise WorkloadError(f"{name} must be a type such as bf16_r, but is {quoted(text)}")
    # Only the releases that spelled scales with letters meant fnuz by f8_r.
    is_old = {options.get("scalea"), options.get("scaleb")} & {"s", "v"}
    return _known(options, name, _TYPES_OF_2024 if is_old else _TYPES, text)


def _usual_type(options: Cells) -> str:
    """hipblaslt-bench's default is float16, but it has no kernel that mixes that with another wide type."""
    stated = (_type(options, name) for name in ("a_type", "b_type"))
    return next((dtype for dtype in stated if dtype and dtype not in (*FP8, FP4)), "float16")


def _known(options: Cells, name: str, meanings: Mapping[str, T], default: str) -> T:
    if (text := options.get(name, default).lower()) not in meanings:
        raise UnsupportedError(f"{name} {quoted(text)} is not supported")
    return meanings[text]
