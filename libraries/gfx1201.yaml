version: 1
target: gfx1201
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
      indices: [9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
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
      indices: [25, 26, 27]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: half
    library:
      type: GranularitySelection
      indices: [28, 29, 30, 31, 32, 33]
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
      - type: Or
        value:
        - type: And
          value:
          - type: Equal
            property: {type: AType}
            value: float8_e4m3fn
          - type: Equal
            property: {type: BType}
            value: float8_e4m3fn
        - type: And
          value:
          - type: Equal
            property: {type: AType}
            value: float8_e5m2
          - type: Equal
            property: {type: BType}
            value: float8_e5m2
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [34, 35, 36, 37, 38, 39, 40]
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
      - type: Or
        value:
        - type: And
          value:
          - type: Equal
            property: {type: AType}
            value: float8_e4m3fn
          - type: Equal
            property: {type: BType}
            value: float8_e4m3fn
        - type: And
          value:
          - type: Equal
            property: {type: AType}
            value: float8_e5m2
          - type: Equal
            property: {type: BType}
            value: float8_e5m2
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54]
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
      indices: [55, 56, 57]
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
      indices: [58, 59, 60, 61, 62, 63]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: fp8_block
      - type: Or
        value:
        - type: And
          value:
          - type: Equal
            property: {type: AType}
            value: float8_e4m3fn
          - type: Equal
            property: {type: BType}
            value: float8_e4m3fn
        - type: And
          value:
          - type: Equal
            property: {type: AType}
            value: float8_e5m2
          - type: Equal
            property: {type: BType}
            value: float8_e5m2
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [64, 65, 66, 67]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: fp8_block
      - type: Or
        value:
        - type: And
          value:
          - type: Equal
            property: {type: AType}
            value: float8_e4m3fn
          - type: Equal
            property: {type: BType}
            value: float8_e4m3fn
        - type: And
          value:
          - type: Equal
            property: {type: AType}
            value: float8_e5m2
          - type: Equal
            property: {type: BType}
            value: float8_e5m2
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [68, 69, 70, 71, 72, 73, 74, 75]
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
      indices: [76, 77]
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
      indices: [78, 79, 80, 81]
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
      indices: [82, 83]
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
      indices: [84, 85, 86, 87]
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
      indices: [88, 89]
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
      indices: [90, 91, 92, 93]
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
      indices: [94, 95, 96, 97, 98, 99]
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
      indices: [100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111]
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
      indices: [112, 113, 114]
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
      indices: [115, 116, 117, 118, 119, 120]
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
      indices: [121, 122, 123]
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
      indices: [124, 125, 126, 127, 128, 129]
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
      indices: [130, 131, 132]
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
      indices: [133, 134, 135, 136, 137, 138]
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
      indices: [139, 140]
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
      indices: [141, 142, 143, 144]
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
      indices: [145, 146]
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
      indices: [147, 148, 149, 150]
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
      indices: [151, 152]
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
      indices: [153, 154]
      exact: []
solutions:
- index: 0
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 13578}
    launch: 3.0
    tile: 0.017
    instruction: 0.0023
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 1
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 13578}
    launch: 6.0
    tile: 0.017
    instruction: 0.0023
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 2
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 20310}
    launch: 3.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 3
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 20310}
    launch: 6.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 4
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 24331}
    launch: 3.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 5
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 24331}
    launch: 6.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 6
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 30339}
    launch: 3.0
    tile: 0.137
    instruction: 0.0182
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 7
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 34612}
    launch: 6.0
    tile: 0.273
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 8
  solution: {block_m: 64, block_n: 256, block_k: 32, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 53420}
    launch: 3.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 9
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 24331}
    launch: 3.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 10
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 24331}
    launch: 6.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 11
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 30339}
    launch: 3.0
    tile: 0.137
    instruction: 0.0182
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 12
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 30339}
    launch: 6.0
    tile: 0.137
    instruction: 0.0182
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 13
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 40285}
    launch: 3.0
    tile: 0.273
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 14
  solution: {block_m: 64, block_n: 96, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 43365}
    launch: 3.0
    tile: 0.41
    instruction: 0.0546
    step: 0.7
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 15
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 53420}
    launch: 3.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 16
  solution: {block_m: 96, block_n: 64, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 43365}
    launch: 6.0
    tile: 0.41
    instruction: 0.0546
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 17
  solution: {block_m: 96, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 58974}
    launch: 3.0
    tile: 1.638
    instruction: 0.2185
    step: 0.7
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 18
  solution: {block_m: 128, block_n: 96, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 52656}
    launch: 3.0
    tile: 0.819
    instruction: 0.1092
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 19
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 59934}
    launch: 6.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 20
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 59934}
    launch: 3.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 21
  solution: {block_m: 128, block_n: 256, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 68257}
    launch: 3.0
    tile: 2.185
    instruction: 0.2913
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 22
  solution: {block_m: 160, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 59450}
    launch: 6.0
    tile: 1.365
    instruction: 0.182
    step: 0.7
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 23
  solution: {block_m: 256, block_n: 96, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 58974}
    launch: 6.0
    tile: 1.638
    instruction: 0.2185
    step: 0.7
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 24
  solution: {block_m: 256, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 68257}
    launch: 3.0
    tile: 2.185
    instruction: 0.2913
    step: 0.7
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 25
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 24331}
    launch: 3.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 26
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 24331}
    launch: 6.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 27
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 40285}
    launch: 6.0
    tile: 0.273
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 28
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24331}
    launch: 3.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 29
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24331}
    launch: 6.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 30
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 40285}
    launch: 3.0
    tile: 0.273
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 31
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 40285}
    launch: 6.0
    tile: 0.273
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 32
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 59934}
    launch: 3.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 33
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 59934}
    launch: 6.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 34
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 27155}
    launch: 3.0
    tile: 0.009
    instruction: 0.0023
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 35
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 27155}
    launch: 6.0
    tile: 0.009
    instruction: 0.0023
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 36
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 40620}
    launch: 3.0
    tile: 0.034
    instruction: 0.0091
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 37
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 40620}
    launch: 6.0
    tile: 0.034
    instruction: 0.0091
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 38
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 48663}
    launch: 3.0
    tile: 0.034
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 39
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 69223}
    launch: 3.0
    tile: 0.137
    instruction: 0.0364
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 40
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 106840}
    launch: 3.0
    tile: 0.546
    instruction: 0.1456
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 41
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 48663}
    launch: 3.0
    tile: 0.034
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 42
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 48663}
    launch: 6.0
    tile: 0.034
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 43
  solution: {block_m: 64, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 60678}
    launch: 3.0
    tile: 0.068
    instruction: 0.0182
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 44
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 80570}
    launch: 3.0
    tile: 0.137
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 45
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 80570}
    launch: 6.0
    tile: 0.137
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 46
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 96367}
    launch: 3.0
    tile: 0.273
    instruction: 0.0728
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 47
  solution: {block_m: 64, block_n: 160, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 95740}
    launch: 3.0
    tile: 0.341
    instruction: 0.091
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 48
  solution: {block_m: 96, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 117949}
    launch: 3.0
    tile: 0.819
    instruction: 0.2185
    step: 0.7
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 49
  solution: {block_m: 128, block_n: 96, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 105313}
    launch: 3.0
    tile: 0.41
    instruction: 0.1092
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 50
  solution: {block_m: 128, block_n: 96, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 105313}
    launch: 6.0
    tile: 0.41
    instruction: 0.1092
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 51
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 119868}
    launch: 3.0
    tile: 0.546
    instruction: 0.1456
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 52
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 136514}
    launch: 3.0
    tile: 1.092
    instruction: 0.2913
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 53
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 122862}
    launch: 6.0
    tile: 0.819
    instruction: 0.2185
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 54
  solution: {block_m: 256, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 136514}
    launch: 3.0
    tile: 1.092
    instruction: 0.2913
    step: 0.7
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 55
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 17306}
    launch: 3.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 56
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 17306}
    launch: 6.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 57
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 26710}
    launch: 6.0
    tile: 0.273
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 58
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 12166}
    launch: 3.0
    tile: 0.017
    instruction: 0.0023
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 59
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 3.0
    tile: 0.137
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 60
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 6.0
    tile: 0.137
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 61
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 3.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 62
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 6.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 63
  solution: {block_m: 256, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 36675}
    launch: 6.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 64
  solution: {block_m: 16, block_n: 32, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 34858}
    launch: 6.0
    tile: 0.017
    instruction: 0.0046
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 65
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 40620}
    launch: 3.0
    tile: 0.034
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 66
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 60678}
    launch: 6.0
    tile: 0.068
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 67
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 106840}
    launch: 3.0
    tile: 0.546
    instruction: 0.1456
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 68
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 60678}
    launch: 3.0
    tile: 0.068
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 69
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 60678}
    launch: 6.0
    tile: 0.068
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 70
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 80570}
    launch: 3.0
    tile: 0.137
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 71
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 80570}
    launch: 6.0
    tile: 0.137
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 72
  solution: {block_m: 64, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 106840}
    launch: 3.0
    tile: 0.546
    instruction: 0.1456
    step: 0.7
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 73
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 96367}
    launch: 3.0
    tile: 0.273
    instruction: 0.0728
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 74
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 119868}
    launch: 6.0
    tile: 0.546
    instruction: 0.1456
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 75
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 119868}
    launch: 3.0
    tile: 0.546
    instruction: 0.1456
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 76
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 17306}
    launch: 3.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 77
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 26710}
    launch: 6.0
    tile: 0.273
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 78
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 3.0
    tile: 0.137
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 79
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 6.0
    tile: 0.137
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 80
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 3.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 81
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 6.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 82
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 17306}
    launch: 6.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 83
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 26710}
    launch: 6.0
    tile: 0.273
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 84
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 3.0
    tile: 0.137
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 85
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 6.0
    tile: 0.137
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 86
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 3.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 87
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 6.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 88
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 17306}
    launch: 3.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 89
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 26710}
    launch: 6.0
    tile: 0.273
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 90
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 3.0
    tile: 0.137
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 91
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 6.0
    tile: 0.137
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 92
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 3.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 93
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 6.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 94
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 27155}
    launch: 6.0
    tile: 0.009
    instruction: 0.0023
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 95
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 40620}
    launch: 3.0
    tile: 0.034
    instruction: 0.0091
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 96
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 40620}
    launch: 6.0
    tile: 0.034
    instruction: 0.0091
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 97
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 48663}
    launch: 3.0
    tile: 0.034
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 98
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 69223}
    launch: 3.0
    tile: 0.137
    instruction: 0.0364
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 99
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 106840}
    launch: 3.0
    tile: 0.546
    instruction: 0.1456
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 100
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 48663}
    launch: 3.0
    tile: 0.034
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 101
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 48663}
    launch: 6.0
    tile: 0.034
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 102
  solution: {block_m: 64, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 60678}
    launch: 3.0
    tile: 0.068
    instruction: 0.0182
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 103
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 80570}
    launch: 3.0
    tile: 0.137
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 104
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 80570}
    launch: 6.0
    tile: 0.137
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 105
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 96367}
    launch: 3.0
    tile: 0.273
    instruction: 0.0728
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 106
  solution: {block_m: 96, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 117949}
    launch: 3.0
    tile: 0.819
    instruction: 0.2185
    step: 0.7
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 107
  solution: {block_m: 128, block_n: 96, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 105313}
    launch: 3.0
    tile: 0.41
    instruction: 0.1092
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 108
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 119868}
    launch: 3.0
    tile: 0.546
    instruction: 0.1456
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 109
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 136514}
    launch: 3.0
    tile: 1.092
    instruction: 0.2913
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 110
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 122862}
    launch: 6.0
    tile: 0.819
    instruction: 0.2185
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 111
  solution: {block_m: 256, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 136514}
    launch: 3.0
    tile: 1.092
    instruction: 0.2913
    step: 0.7
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 112
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 17306}
    launch: 3.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 113
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 17306}
    launch: 6.0
    tile: 0.068
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 114
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 26710}
    launch: 6.0
    tile: 0.273
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 115
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 12166}
    launch: 3.0
    tile: 0.017
    instruction: 0.0023
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 116
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 3.0
    tile: 0.137
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 117
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 6.0
    tile: 0.137
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 118
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 34128}
    launch: 3.0
    tile: 0.546
    instruction: 0.0728
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 119
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 3.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 120
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 6.0
    tile: 1.092
    instruction: 0.1456
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 121
  solution: {block_m: 16, block_n: 32, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 5984}
    launch: 3.0
    tile: 0.068
    instruction: 0.0046
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 122
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 6630}
    launch: 6.0
    tile: 0.137
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 123
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 9080}
    launch: 6.0
    tile: 0.546
    instruction: 0.0364
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 124
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 5009}
    launch: 3.0
    tile: 0.034
    instruction: 0.0023
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 125
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 9080}
    launch: 6.0
    tile: 0.546
    instruction: 0.0364
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 126
  solution: {block_m: 64, block_n: 32, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 8455}
    launch: 3.0
    tile: 0.273
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 127
  solution: {block_m: 64, block_n: 32, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 8455}
    launch: 6.0
    tile: 0.273
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 128
  solution: {block_m: 64, block_n: 128, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 10654}
    launch: 3.0
    tile: 1.092
    instruction: 0.0728
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 129
  solution: {block_m: 128, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 10654}
    launch: 6.0
    tile: 1.092
    instruction: 0.0728
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 130
  solution: {block_m: 16, block_n: 32, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 5984}
    launch: 3.0
    tile: 0.068
    instruction: 0.0046
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 131
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 6630}
    launch: 6.0
    tile: 0.137
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 132
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 9080}
    launch: 6.0
    tile: 0.546
    instruction: 0.0364
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 133
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 5009}
    launch: 3.0
    tile: 0.034
    instruction: 0.0023
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 134
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 9080}
    launch: 6.0
    tile: 0.546
    instruction: 0.0364
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 135
  solution: {block_m: 64, block_n: 32, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 8455}
    launch: 3.0
    tile: 0.273
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 136
  solution: {block_m: 64, block_n: 32, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 8455}
    launch: 6.0
    tile: 0.273
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 137
  solution: {block_m: 64, block_n: 128, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 10654}
    launch: 3.0
    tile: 1.092
    instruction: 0.0728
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 138
  solution: {block_m: 128, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 10654}
    launch: 6.0
    tile: 1.092
    instruction: 0.0728
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 139
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 3032}
    launch: 3.0
    tile: 0.068
    instruction: 0.0023
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 140
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 4307}
    launch: 6.0
    tile: 0.273
    instruction: 0.0091
    step: 0.7
    residents: 3
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 141
  solution: {block_m: 32, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 5984}
    launch: 3.0
    tile: 0.546
    instruction: 0.0182
    step: 0.7
    residents: 2
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 142
  solution: {block_m: 64, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 5984}
    launch: 6.0
    tile: 0.546
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 143
  solution: {block_m: 64, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 7432}
    launch: 3.0
    tile: 1.092
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 144
  solution: {block_m: 64, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 7432}
    launch: 6.0
    tile: 1.092
    instruction: 0.0364
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 145
  solution: {block_m: 16, block_n: 32, block_k: 32, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 2114}
    launch: 6.0
    tile: 0.137
    instruction: 0.0046
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 146
  solution: {block_m: 32, block_n: 64, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 2664}
    launch: 6.0
    tile: 0.546
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 147
  solution: {block_m: 32, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 2451}
    launch: 3.0
    tile: 0.273
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 148
  solution: {block_m: 32, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 2451}
    launch: 6.0
    tile: 0.273
    instruction: 0.0091
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 149
  solution: {block_m: 32, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 2664}
    launch: 3.0
    tile: 0.546
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 150
  solution: {block_m: 64, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 2664}
    launch: 6.0
    tile: 0.546
    instruction: 0.0182
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 151
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 1496}
    launch: 3.0
    tile: 0.273
    instruction: 0.0046
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 152
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 1496}
    launch: 6.0
    tile: 0.273
    instruction: 0.0046
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 153
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 1496}
    launch: 3.0
    tile: 0.273
    instruction: 0.0046
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
- index: 154
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 1496}
    launch: 6.0
    tile: 0.273
    instruction: 0.0046
    step: 0.7
    residents: 4
    bandwidth: 512.0
    misses: 0.3
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
