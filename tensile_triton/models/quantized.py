"""Layers that hold a `QuantizedWeight` in place of a parameter. Their state dict has a checkpoint's entries."""

import copy
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

import torch
from torch import Tensor, nn

from ..errors import ArgumentError, UnsupportedError
from ..ops import linear
from ..weights import QuantizedWeight, description, joined, to_checkpoint
from .mixins import mix_in, parameter


class Quantized(nn.Module):
    """Each replaced parameter leaves an empty buffer, from which other code can learn the layer's type and device."""

    quantized: dict[str, QuantizedWeight]

    def _apply(self, fn: Callable[[Tensor], Tensor], recurse: bool = True) -> Any:
        super()._apply(fn, recurse)
        self.quantized = {name: item.to(getattr(self, name).device) for name, item in self.quantized.items()}
        return self

    def _save_to_state_dict(self, destination: Any, prefix: str, keep_vars: bool) -> None:
        super()._save_to_state_dict(destination, prefix, keep_vars)
        for name, weight in self.quantized.items():
            parts = stored_parts(self, name, weight.shape)
            height = weight.shape[-2] // len(parts)
            for top, layers in zip(range(0, weight.shape[-2], height), parts, strict=True):
                for expert, layer in enumerate(layers):
                    entries = to_checkpoint(weight, expert, slice(top, top + height))
                    destination.update({prefix + layer + key: item for key, item in entries.items()})

    def _load_from_state_dict(self, state_dict: Any, prefix: str, *arguments: Any) -> None:
        """torch gives each module a dictionary of its own, so entries can be taken out of it."""
        missing_keys = arguments[2]
        for name, old in self.quantized.items():
            parts = [[_take(state_dict, prefix + key) for key in part] for part in stored_parts(self, name, old.shape)]
            if all(map(all, parts)):
                new = assembled(
                    [[read_entries(entries).to(old.device) for entries in part] for part in parts], old.ndim
                )
                check_shape(prefix + name, new, old.shape)
                self.quantized[name] = new
            else:
                missing_keys.append(prefix + name)
        super()._load_from_state_dict(state_dict, prefix, *arguments)


class QuantizedLinear(Quantized, nn.Linear):
    def forward(self, input: Tensor) -> Tensor:
        return linear(input, self.quantized["weight"], parameter(self, "bias"))

    def extra_repr(self) -> str:
        return f"{super().extra_repr()}, format={self.quantized['weight'].format}"


def matrices(module: Any) -> dict[str, Tensor]:
    """The parameters that can be quantised, as (N, K) or (E, N, K)."""
    if isinstance(module, Quantized):
        return {}
    if hasattr(module, "fused_experts"):
        weights = {name: getattr(module, name) for name in ("gate_up_proj", "down_proj")}
        return {name: item.mT if module.is_transposed else item for name, item in weights.items()}
    return {"weight": module.weight} if type(module) is nn.Linear else {}


def install(module: Any, weights: dict[str, QuantizedWeight]) -> None:
    if isinstance(module, nn.Linear):
        module.__class__ = QuantizedLinear
    else:
        mix_in(module, Quantized)
    module.quantized = weights
    for name, weight in weights.items():
        dtype = module._parameters.pop(name).dtype
        module.register_buffer(name, torch.empty(0, dtype=dtype, device=weight.device), persistent=False)


def describe_in_config(model: Any) -> None:
    """Tell `save_pretrained`'s readers what the state dict now holds.

    A model with no head may be saved as a part of one with a head, which shares its configuration and adds a prefix.
    """
    is_part = model.base_model is model
    names = defaultdict[str, list[str]](list)
    groups = {}
    for name, module in model.named_modules():
        for key, weight in module.quantized.items() if isinstance(module, Quantized) else ():
            label = str(scheme := description(weight))
            layers = (layer for part in stored_parts(module, key, weight.shape) for layer in part)
            paths = (f"{name.replace('.base_layer', '')}.{layer}".rstrip(".") for layer in layers)  # as PEFT unloads it
            names[label] += [rf"re:(.*\.)?{re.escape(path)}$" if is_part else path for path in paths]
            groups[label] = scheme | {"targets": names[label]}
    if groups:
        formats = {group["format"] for group in groups.values()}
        old = model.config
        config = old if is_part else copy.copy(old)  # other models may have been made from the same one
        for module in (module for module in model.modules() if vars(module).get("config") is old):
            module.config = config
        config.quantization_config = {
            "quant_method": "compressed-tensors",
            "quantization_status": "compressed",
            "format": formats.pop() if len(formats) == 1 else "mixed-precision",
            "config_groups": {f"group_{at}": group for at, group in enumerate(groups.values())},
        }


def stored_parts(module: Any, name: str, shape: torch.Size) -> list[list[str]]:
    """The prefixes of a weight's keys. Checkpoints keep apart the two halves of a gate, and within them the experts."""
    if name == "weight":
        return [[""]]
    parts = ("gate_proj", "up_proj") if name == "gate_up_proj" and module.is_concatenated else (name,)
    return [[f"{expert}.{part}." for expert in range(shape[0])] for part in parts]


def assembled(parts: list[list[QuantizedWeight]], ndim: int) -> QuantizedWeight:
    return joined([QuantizedWeight.stack(experts) for experts in parts]) if ndim == 3 else parts[0][0]


def _take(tensors: dict[str, Any], prefix: str) -> dict[str, Tensor]:
    keys = [key for key in tensors if key.startswith(prefix + "weight")]
    return {key.removeprefix(prefix): tensors.pop(key) for key in keys}


def read_entries(entries: Mapping[str, Tensor]) -> QuantizedWeight:
    """compressed-tensors packs its narrowest types, and stores the others as plain fp8 and int8 checkpoints do."""
    dtype = entries["weight"].dtype if "weight" in entries else None
    if dtype is not None and dtype.itemsize > 1:
        raise ArgumentError(f"the layer is quantised, but its stored weight is {dtype}; load first, and then quantise")
    if "weight_shape" in entries and entries["weight_shape"][-1] <= 4:
        raise UnsupportedError("a row of at most 4 values fills one word, so it could hold either 4 or 8 bits of each")
    scheme = "compressed-tensors" if dtype is None else "int8" if dtype is torch.int8 else "fp8"
    return QuantizedWeight.from_checkpoint(scheme, entries)


def check_shape(name: str, weight: QuantizedWeight, shape: torch.Size) -> None:
    if weight.shape != shape:
        raise ArgumentError(f"{name} is {(*weight.shape,)} in the checkpoint, but {(*shape,)} in the model")
