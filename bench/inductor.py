"""Time Inductor's max-autotune Triton kernels, torch and ours on a shape of each suite: python -m bench.inductor"""

import time
from typing import Any

import torch

import tensile_triton as tt
from tensile_triton.measure.timing import operand_sets, race

from .suites import cases_of

_SAMPLE = (
    "llama3_8b.qkv.m1",
    "deepseek_v3.q_b.m256",
    "vit_b16.mlp_up_b64.m12608",
    "bert_base.attn_out.wgrad.m768",
    "llama3_8b.attn_pv.m2048",
    "bert_base.mlm_head.m1229",
)
_TRITON_ONLY: Any = {"max_autotune": True, "max_autotune_gemm_backends": "TRITON"}  # otherwise it may pick cuBLAS


def main() -> None:
    print(f"torch's time over Inductor's and over ours, on {torch.cuda.get_device_name()}")
    for case in (case for case in cases_of(["plain"], ["shapes"]) if case.name in _SAMPLE):
        sets, start = operand_sets(*case.sizes, case.layout, torch.bfloat16), time.perf_counter()
        compiled = torch.compile(lambda a, b: a @ b, dynamic=False, options=_TRITON_ONLY)
        compiled(*sets[0])
        tuning = time.perf_counter() - start
        times = race({"torch": torch.matmul, "Inductor": compiled, "ours": tt.matmul}, sets, 25)
        ratios = [times["torch"] / times[name] for name in ("Inductor", "ours")]
        print(f"{case.name:34}{ratios[0]:6.2f}{ratios[1]:6.2f}   after {tuning:.0f} s of Inductor's tuning", flush=True)


if __name__ == "__main__":
    main()
