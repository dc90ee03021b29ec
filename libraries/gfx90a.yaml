version: 1
target: gfx90a
measured: false
origin: estimated from published rates and never timed; kernels that spill in a plain product are left out
library:
  type: Problem
  rows:
  - predicate:
      type: And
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
      indices: [0, 1, 2, 3, 4, 5, 6, 7, 8]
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
      indices: [9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: half
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [24, 25, 26]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: half
    library:
      type: GranularitySelection
      indices: [27, 28, 29, 30, 31, 32]
      exact: []
  - predicate:
      type: And
      value:
      - type: Or
        value:
        - type: Equal
          property: {type: Arithmetic}
          value: fp8
        - type: Equal
          property: {type: Arithmetic}
          value: fp8_fast
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [33, 34, 35]
      exact: []
  - predicate:
      type: And
      value:
      - type: Or
        value:
        - type: Equal
          property: {type: Arithmetic}
          value: fp8
        - type: Equal
          property: {type: Arithmetic}
          value: fp8_fast
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [36, 37, 38, 39, 40, 41]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: fp8_block
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [42, 43]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: fp8_block
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [44, 45, 46, 47]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: mx
      - type: And
        value:
        - type: Equal
          property: {type: AType}
          value: float4_e2m1fn_x2
        - type: Equal
          property: {type: BType}
          value: float4_e2m1fn_x2
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [48, 49]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: mx
      - type: And
        value:
        - type: Equal
          property: {type: AType}
          value: float4_e2m1fn_x2
        - type: Equal
          property: {type: BType}
          value: float4_e2m1fn_x2
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [50, 51, 52, 53]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: mx
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [54, 55]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: mx
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [56, 57, 58, 59]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: int8
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [60, 61, 62, 63, 64, 65]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: int8
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: converted
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [78, 79, 80]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: converted
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [81, 82, 83, 84, 85, 86]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: tf32
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [87, 88, 89]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: tf32
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [90, 91, 92, 93, 94, 95]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: float32
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [96, 97, 98]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: float32
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [99, 100, 101, 102, 103, 104]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: float64
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [105, 106]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: float64
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [107, 108, 109, 110]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: complex64
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [111, 112]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: complex64
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [113, 114, 115, 116]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: complex128
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [117, 118]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: complex128
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [119, 120, 121]
      exact: []
solutions:
- index: 0
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 28369}
    launch: 3.0
    tile: 0.011
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 1
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 28369}
    launch: 6.0
    tile: 0.011
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 2
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 39240}
    launch: 3.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 3
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 39240}
    launch: 6.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 4
  solution: {block_m: 16, block_n: 128, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 41917}
    launch: 3.0
    tile: 0.089
    instruction: 0.0158
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 5
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 44986}
    launch: 6.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 6
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 52704}
    launch: 3.0
    tile: 0.089
    instruction: 0.0158
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 7
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 52704}
    launch: 6.0
    tile: 0.089
    instruction: 0.0158
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 8
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 70968}
    launch: 6.0
    tile: 0.355
    instruction: 0.0631
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 9
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 28369}
    launch: 3.0
    tile: 0.011
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 10
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 44986}
    launch: 6.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 11
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 44986}
    launch: 3.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 12
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 57650}
    launch: 3.0
    tile: 0.177
    instruction: 0.0316
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 13
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 52704}
    launch: 3.0
    tile: 0.089
    instruction: 0.0158
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 14
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 63619}
    launch: 3.0
    tile: 0.177
    instruction: 0.0316
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 15
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 4, warps: 8, schedule: persistent}
  rating:
    ideals: {4096: 75318}
    launch: 6.0
    tile: 0.71
    instruction: 0.1262
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 16
  solution: {block_m: 96, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 63871}
    launch: 3.0
    tile: 0.266
    instruction: 0.0473
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 17
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 70968}
    launch: 6.0
    tile: 0.355
    instruction: 0.0631
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 18
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 80235}
    launch: 3.0
    tile: 0.71
    instruction: 0.1262
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 19
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8, schedule: persistent}
  rating:
    ideals: {4096: 80235}
    launch: 6.0
    tile: 0.71
    instruction: 0.1262
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 20
  solution: {block_m: 128, block_n: 256, block_k: 32, group_m: 4, warps: 8, schedule: persistent}
  rating:
    ideals: {4096: 85841}
    launch: 6.0
    tile: 1.42
    instruction: 0.2524
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 21
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 85841}
    launch: 3.0
    tile: 1.42
    instruction: 0.2524
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 22
  solution: {block_m: 256, block_n: 64, block_k: 64, group_m: 4, warps: 8, schedule: persistent}
  rating:
    ideals: {4096: 75318}
    launch: 6.0
    tile: 0.71
    instruction: 0.1262
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 23
  solution: {block_m: 256, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 92287}
    launch: 3.0
    tile: 2.84
    instruction: 0.5049
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 24
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 28369}
    launch: 3.0
    tile: 0.011
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 25
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 44986}
    launch: 6.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 26
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 63619}
    launch: 3.0
    tile: 0.177
    instruction: 0.0316
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 27
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 44986}
    launch: 3.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 28
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 63619}
    launch: 3.0
    tile: 0.177
    instruction: 0.0316
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 29
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 63619}
    launch: 6.0
    tile: 0.177
    instruction: 0.0316
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 30
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 80235}
    launch: 3.0
    tile: 0.71
    instruction: 0.1262
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 31
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 80235}
    launch: 6.0
    tile: 0.71
    instruction: 0.1262
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 32
  solution: {block_m: 128, block_n: 256, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 85841}
    launch: 3.0
    tile: 1.42
    instruction: 0.2524
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 33
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 22493}
    launch: 3.0
    tile: 0.011
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 34
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 28825}
    launch: 3.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 35
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 28825}
    launch: 6.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 36
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 31810}
    launch: 3.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 37
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 31810}
    launch: 6.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 38
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 37659}
    launch: 3.0
    tile: 0.177
    instruction: 0.0316
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 39
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 40118}
    launch: 6.0
    tile: 0.177
    instruction: 0.0316
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 40
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 46144}
    launch: 3.0
    tile: 0.71
    instruction: 0.1262
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 41
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 47944}
    launch: 3.0
    tile: 1.42
    instruction: 0.2524
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 42
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 22493}
    launch: 3.0
    tile: 0.011
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 43
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 28825}
    launch: 6.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 44
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 31810}
    launch: 3.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 45
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 31810}
    launch: 6.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 46
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 40118}
    launch: 6.0
    tile: 0.177
    instruction: 0.0316
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 47
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 46144}
    launch: 3.0
    tile: 0.71
    instruction: 0.1262
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 48
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 22493}
    launch: 3.0
    tile: 0.011
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 49
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 28825}
    launch: 6.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 50
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 31810}
    launch: 3.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 51
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 31810}
    launch: 6.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 52
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 40118}
    launch: 6.0
    tile: 0.177
    instruction: 0.0316
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 53
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 46144}
    launch: 3.0
    tile: 0.71
    instruction: 0.1262
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 54
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 22493}
    launch: 3.0
    tile: 0.011
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 55
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 28825}
    launch: 6.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 56
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 31810}
    launch: 3.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 57
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 31810}
    launch: 6.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 58
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 40118}
    launch: 6.0
    tile: 0.177
    instruction: 0.0316
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 59
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 46144}
    launch: 3.0
    tile: 0.71
    instruction: 0.1262
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 60
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 44986}
    launch: 3.0
    tile: 0.006
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 61
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 44986}
    launch: 6.0
    tile: 0.006
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 62
  solution: {block_m: 16, block_n: 16, block_k: 512, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 44986}
    launch: 3.0
    tile: 0.006
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 63
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 57650}
    launch: 3.0
    tile: 0.022
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 64
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 57650}
    launch: 6.0
    tile: 0.022
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 65
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 75318}
    launch: 3.0
    tile: 0.089
    instruction: 0.0316
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 66
  solution: {block_m: 16, block_n: 16, block_k: 512, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 44986}
    launch: 3.0
    tile: 0.006
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 67
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 63619}
    launch: 3.0
    tile: 0.022
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 68
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 63619}
    launch: 6.0
    tile: 0.022
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 69
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 75318}
    launch: 3.0
    tile: 0.089
    instruction: 0.0316
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 70
  solution: {block_m: 64, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 70968}
    launch: 3.0
    tile: 0.044
    instruction: 0.0158
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 71
  solution: {block_m: 64, block_n: 96, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 77256}
    launch: 3.0
    tile: 0.133
    instruction: 0.0473
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 72
  solution: {block_m: 64, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 88947}
    launch: 3.0
    tile: 0.355
    instruction: 0.1262
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 73
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 92287}
    launch: 3.0
    tile: 0.355
    instruction: 0.1262
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 74
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4, warps: 8, schedule: persistent}
  rating:
    ideals: {4096: 92287}
    launch: 6.0
    tile: 0.355
    instruction: 0.1262
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 75
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 95888}
    launch: 3.0
    tile: 0.71
    instruction: 0.2524
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 76
  solution: {block_m: 256, block_n: 64, block_k: 128, group_m: 4, warps: 8, schedule: persistent}
  rating:
    ideals: {4096: 88947}
    launch: 6.0
    tile: 0.355
    instruction: 0.1262
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 77
  solution: {block_m: 256, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 99781}
    launch: 3.0
    tile: 1.42
    instruction: 0.5049
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 78
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 22493}
    launch: 3.0
    tile: 0.011
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 79
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 28825}
    launch: 3.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 80
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 28825}
    launch: 6.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 81
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 31810}
    launch: 3.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 82
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 31810}
    launch: 6.0
    tile: 0.044
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 83
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 37659}
    launch: 3.0
    tile: 0.177
    instruction: 0.0316
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 84
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 40118}
    launch: 6.0
    tile: 0.177
    instruction: 0.0316
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 85
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 46144}
    launch: 3.0
    tile: 0.71
    instruction: 0.1262
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 86
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 47944}
    launch: 3.0
    tile: 1.42
    instruction: 0.2524
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 87
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 11221}
    launch: 3.0
    tile: 0.022
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 88
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 14370}
    launch: 6.0
    tile: 0.089
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 89
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18757}
    launch: 6.0
    tile: 0.355
    instruction: 0.0316
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 90
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 15853}
    launch: 6.0
    tile: 0.089
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 91
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 15853}
    launch: 3.0
    tile: 0.089
    instruction: 0.0079
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 92
  solution: {block_m: 32, block_n: 128, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 18757}
    launch: 3.0
    tile: 0.355
    instruction: 0.0316
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 93
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 19977}
    launch: 6.0
    tile: 0.355
    instruction: 0.0316
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 94
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 22963}
    launch: 3.0
    tile: 1.42
    instruction: 0.1262
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 95
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 22963}
    launch: 6.0
    tile: 1.42
    instruction: 0.1262
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 96
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 11221}
    launch: 3.0
    tile: 0.022
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 97
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 14370}
    launch: 6.0
    tile: 0.089
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 98
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18757}
    launch: 6.0
    tile: 0.355
    instruction: 0.0316
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 99
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 15853}
    launch: 6.0
    tile: 0.089
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 100
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 15853}
    launch: 3.0
    tile: 0.089
    instruction: 0.0079
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 101
  solution: {block_m: 32, block_n: 128, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 18757}
    launch: 3.0
    tile: 0.355
    instruction: 0.0316
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 102
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 19977}
    launch: 6.0
    tile: 0.355
    instruction: 0.0316
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 103
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 22963}
    launch: 3.0
    tile: 1.42
    instruction: 0.1262
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 104
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 22963}
    launch: 6.0
    tile: 1.42
    instruction: 0.1262
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 105
  solution: {block_m: 16, block_n: 32, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 8683}
    launch: 3.0
    tile: 0.089
    instruction: 0.0039
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 106
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 9790}
    launch: 6.0
    tile: 0.177
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 107
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 11221}
    launch: 3.0
    tile: 0.177
    instruction: 0.0079
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 108
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 11221}
    launch: 6.0
    tile: 0.177
    instruction: 0.0079
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 109
  solution: {block_m: 128, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 17678}
    launch: 6.0
    tile: 1.42
    instruction: 0.0631
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 110
  solution: {block_m: 128, block_n: 256, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 21366}
    launch: 3.0
    tile: 5.68
    instruction: 0.2524
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 111
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 3963}
    launch: 6.0
    tile: 0.044
    instruction: 0.002
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 112
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 4689}
    launch: 6.0
    tile: 0.177
    instruction: 0.0079
    step: 0.7
    residents: 3
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 113
  solution: {block_m: 16, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 4419}
    launch: 3.0
    tile: 0.089
    instruction: 0.0039
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 114
  solution: {block_m: 32, block_n: 32, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 4994}
    launch: 6.0
    tile: 0.177
    instruction: 0.0079
    step: 0.7
    residents: 4
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 115
  solution: {block_m: 64, block_n: 32, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 5342}
    launch: 6.0
    tile: 0.355
    instruction: 0.0158
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 116
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 5964}
    launch: 3.0
    tile: 1.42
    instruction: 0.0631
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 117
  solution: {block_m: 16, block_n: 32, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 3285}
    launch: 6.0
    tile: 0.177
    instruction: 0.0039
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 118
  solution: {block_m: 32, block_n: 64, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 4419}
    launch: 6.0
    tile: 0.71
    instruction: 0.0158
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 119
  solution: {block_m: 32, block_n: 32, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 3963}
    launch: 3.0
    tile: 0.355
    instruction: 0.0079
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
- index: 120
  solution: {block_m: 64, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 4994}
    launch: 6.0
    tile: 1.42
    instruction: 0.0316
    step: 0.7
    residents: 2
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 121
  solution: {block_m: 64, block_n: 128, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 5342}
    launch: 3.0
    tile: 2.84
    instruction: 0.0631
    step: 0.7
    bandwidth: 1280.0
    misses: 0.3
    partials: 800.0
