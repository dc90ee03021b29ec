"""Decoding with grouped-query attention and a mask, for which transformers' SDPA may copy the whole KV cache.

There is a mask in a padded batch, with a static cache, in a CUDA graph and under torch.compile. The copy repeats each
key and value for every query head of its group. Passing a group as that many queries of one head needs no copy.
"""

import inspect
from collections.abc import Callable
from typing import Any

from torch import Tensor, nn

from .mixins import is_plain

_TABLE = "ALL_ATTENTION_FUNCTIONS"
_POSITIONS = ("position_ids", "cache_position")  # which SDPA does not read; any other tensor may be one for each head


def fuse_attention(module: Any) -> bool:
    """All layers look up the same function under "sdpa". So that is wrapped, and acts only on the marked ones."""
    groups, config = (vars(module).get(name) for name in ("num_key_value_groups", "config"))
    if not isinstance(groups, int) or groups < 2 or getattr(config, "_attn_implementation", None) != "sdpa":
        return False
    functions = _attention_functions(type(module))
    origin = getattr(functions["sdpa"], "__module__", None) if hasattr(functions, "register") else None
    if origin == "transformers.integrations.sdpa_attention":
        functions.register("sdpa", _folding(functions["sdpa"]))
    elif origin != __name__:  # another package's, which may read the heads in its own way
        return False
    is_new = not hasattr(module, "folds_queries")  # a model that was unpickled is marked, but may lack the wrapper
    module.folds_queries = True
    return is_new


def _attention_functions(kind: type) -> Any:
    """transformers' table of them, if the class or one of its bases uses it."""
    forwards = (inspect.unwrap(vars(base).get("forward")) for base in kind.__mro__)  # type: ignore[arg-type]
    return next((item.__globals__[_TABLE] for item in forwards if _TABLE in getattr(item, "__globals__", ())), None)


def _folding(sdpa: Callable[..., Any]) -> Callable[..., Any]:
    def attend(module: nn.Module, *arguments: Any, **keywords: Any) -> Any:
        if not (len(arguments) == 4 and getattr(module, "folds_queries", False) and _can_fold(*arguments, keywords)):
            return sdpa(module, *arguments, **keywords)
        query, key, value, mask = arguments
        batch, heads, _, width = query.shape
        groups = query.reshape(batch, key.shape[1], heads // key.shape[1], width)
        output, weights = sdpa(_Ungrouped(module), groups, key, value, mask, **keywords)
        return output.transpose(1, 2).reshape(batch, 1, heads, value.shape[-1]), weights

    return attend


def _can_fold(query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None, keywords: dict[str, Any]) -> bool:
    """There has to be one token, and one mask for all heads."""
    if mask is None or not is_plain(query) or query.shape[2] != 1 or mask.ndim != 4 or mask.shape[1:3] != (1, 1):
        return False
    return all(name in _POSITIONS or not isinstance(item, Tensor) for name, item in keywords.items())


class _Ungrouped:
    """An attention layer as if each head had keys of its own."""

    num_key_value_groups = 1

    def __init__(self, module: nn.Module) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        return getattr(self._module, name)
