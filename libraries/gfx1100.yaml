version: 1
target: gfx1100
measured: false
origin: estimated from published rates and never timed; kernels that spill in a plain product are left out
library:
  type: Problem
  rows:
  - predicate:
      type: And
      value:
      - type: And
        value:
        - type: Equal
          property: {type: Arithmetic}
          value: half
        - type: Equal
          property: {type: LoadWidth}
          value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [0, 1, 2, 3, 4, 5, 6]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: half
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]
      exact: []
solutions:
- index: 0
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 17558}
    launch: 3.0
    tile: 0.017
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 1
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 17558}
    launch: 6.0
    tile: 0.017
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 2
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 24584}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 3
    bandwidth: 768.0
    partials: 480.0
- index: 3
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 24584}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 3
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 4
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 33528}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 2
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 5
  solution: {block_m: 32, block_n: 128, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 36882}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 3
    bandwidth: 768.0
    partials: 480.0
- index: 6
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 46108}
    launch: 6.0
    tile: 0.546
    step: 0.7
    residents: 2
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 7
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 28368}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 8
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 28368}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 9
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 33528}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 2
    bandwidth: 768.0
    partials: 480.0
- index: 10
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 40982}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 11
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 40982}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 12
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 46108}
    launch: 3.0
    tile: 0.546
    step: 0.7
    bandwidth: 768.0
    partials: 480.0
- index: 13
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 49184}
    launch: 3.0
    tile: 1.092
    step: 0.7
    bandwidth: 768.0
    partials: 480.0
- index: 14
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 52700}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 15
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 52700}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 2
    bandwidth: 768.0
    partials: 480.0
- index: 16
  solution: {block_m: 128, block_n: 256, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 56756}
    launch: 3.0
    tile: 2.185
    step: 0.7
    residents: 2
    bandwidth: 768.0
    partials: 480.0
- index: 17
  solution: {block_m: 256, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 56756}
    launch: 6.0
    tile: 2.185
    step: 0.7
    residents: 2
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
