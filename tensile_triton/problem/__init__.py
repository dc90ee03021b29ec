"""What is to be computed, as frozen values."""

from .activation import Activation
from .descriptor import Operand, TensorDescriptor
from .gemm import gemm_problem, output_shape, plain_problem
from .model import Epilogue, Problem

__all__ = [
    "Activation",
    "Epilogue",
    "Operand",
    "Problem",
    "TensorDescriptor",
    "gemm_problem",
    "output_shape",
    "plain_problem",
]
