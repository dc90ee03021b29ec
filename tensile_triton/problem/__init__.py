"""Descriptions of what is to be computed, as frozen values."""

from .checks import output_shape
from .descriptor import Operand, Storage, TensorDescriptor
from .epilogue.activation import Activation
from .formats import Format, WeightFormat
from .gemm import gemm_problem, plain_problem, result_shape
from .group import Group
from .model import Epilogue, Factor, Problem
from .options import Options
from .outline import Outline

__all__ = [
    "Activation",
    "Epilogue",
    "Factor",
    "Format",
    "Group",
    "Operand",
    "Options",
    "Outline",
    "Problem",
    "Storage",
    "TensorDescriptor",
    "WeightFormat",
    "gemm_problem",
    "output_shape",
    "plain_problem",
    "result_shape",
]
