version: 1
target: cpu
measured: false
origin: Triton's interpreter takes a millisecond or two a step, almost whatever the tile, so the fewest steps win
library: {type: GranularitySelection, indices: [0, 1], exact: []}
solutions:
- index: 0
  solution: {block_m: 32, block_n: 32, block_k: 128}
  rating: {ideals: {4096: 5.0}, tile: 3000.0, step: 1500.0}
- index: 1
  solution: {block_m: 128, block_n: 128, block_k: 128}
  rating: {ideals: {4096: 5.0}, tile: 3000.0, step: 1500.0}
