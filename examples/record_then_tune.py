"""Record the products that a model runs, and tune for them.

    python examples/record_then_tune.py [FOLDER]

The recording and the library go to FOLDER, or else to a new temporary one. Without `output`, `tt.tune` would write the
library that every later process reads. With no GPU it times the interpreter, which shows the steps and nothing more.
"""

import sys
import tempfile
from pathlib import Path

import torch
from torch import nn

import tensile_triton as tt

folder = Path(sys.argv[1] if len(sys.argv) > 1 else tempfile.mkdtemp(prefix="tuning-"))
folder.mkdir(parents=True, exist_ok=True)
device = "cuda" if torch.cuda.is_available() else "cpu"
width, batches = (4096, (8, 8, 8, 512)) if device == "cuda" else (16, (8, 8, 8))

layer = nn.Linear(width, 3 * width, bias=False, device=device, dtype=torch.bfloat16)
inputs = [torch.randn(tokens, width, device=device, dtype=torch.bfloat16) for tokens in batches]

with tt.record(folder / "model.jsonl"), torch.no_grad():  # it sees torch's own products, and ours
    for x in inputs:
        layer(x)

print("Before:", tt.plan(inputs[0], layer.weight.T).reason)
report = tt.tune(folder / "model.jsonl", budget=60, output=folder / "tuned.yaml")
print(report)
print("After:", tt.plan(inputs[0], layer.weight.T).reason)
print(f"To use it in other processes: export TENSILE_TRITON_LIBRARY={report.output}")
