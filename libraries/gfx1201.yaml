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
      indices: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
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
      indices: [20, 21, 22]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: half
    library:
      type: GranularitySelection
      indices: [23, 24, 25, 26, 27, 28]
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
      indices: [29, 30, 31, 32, 33]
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
      indices: [34, 35, 36, 37, 38, 39, 40, 41, 42, 43]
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
      indices: [44, 45, 46]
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
      indices: [47, 48, 49, 50, 51, 52]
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
      indices: [53, 54, 55, 56]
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
      indices: [57, 58, 59, 60, 61, 62, 63, 64]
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
      indices: [65, 66]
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
      indices: [67, 68, 69, 70]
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
      indices: [71, 72]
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
      indices: [73, 74, 75, 76]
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
      indices: [77, 78]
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
      indices: [79, 80, 81, 82]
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
      indices: [83, 84, 85, 86]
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
      indices: [87, 88, 89, 90, 91, 92, 93, 94]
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
      indices: [95, 96, 97]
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
      indices: [98, 99, 100, 101, 102, 103]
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
      indices: [104, 105, 106]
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
      indices: [107, 108, 109, 110, 111, 112]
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
      indices: [113, 114, 115]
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
      indices: [116, 117, 118, 119, 120, 121]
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
      indices: [122, 123]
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
      indices: [124, 125, 126, 127]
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
      indices: [128, 129]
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
      indices: [130, 131, 132, 133]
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
      indices: [134, 135]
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
      indices: [136, 137]
      exact: []
solutions:
- index: 0
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 20310}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
- index: 1
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 20310}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 2
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 24331}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 3
  solution: {block_m: 32, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 30339}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 4
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 30339}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
- index: 5
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 48183}
    launch: 6.0
    tile: 0.546
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 6
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 53420}
    launch: 3.0
    tile: 1.092
    step: 0.7
    bandwidth: 512.0
    partials: 320.0
- index: 7
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 24331}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 8
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 30339}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
- index: 9
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 30339}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 10
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 40285}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 11
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 40285}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 12
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 53420}
    launch: 3.0
    tile: 1.092
    step: 0.7
    bandwidth: 512.0
    partials: 320.0
- index: 13
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 48183}
    launch: 6.0
    tile: 0.546
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 14
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 59934}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
- index: 15
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 59934}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 16
  solution: {block_m: 128, block_n: 256, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 68257}
    launch: 6.0
    tile: 2.185
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 17
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 68257}
    launch: 3.0
    tile: 2.185
    step: 0.7
    bandwidth: 512.0
    partials: 320.0
- index: 18
  solution: {block_m: 256, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 53420}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
- index: 19
  solution: {block_m: 256, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 68257}
    launch: 3.0
    tile: 2.185
    step: 0.7
    bandwidth: 512.0
    partials: 320.0
- index: 20
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 24331}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 21
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 24331}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 22
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 40285}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 23
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24331}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 24
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24331}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 25
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 40285}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 26
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 40285}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 27
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 59934}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 28
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 59934}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 29
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 27155}
    launch: 3.0
    tile: 0.009
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 30
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 40620}
    launch: 3.0
    tile: 0.034
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
- index: 31
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 60678}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 32
  solution: {block_m: 32, block_n: 64, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 60678}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
- index: 33
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 80570}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 34
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 48663}
    launch: 3.0
    tile: 0.034
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 35
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 48663}
    launch: 6.0
    tile: 0.034
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 36
  solution: {block_m: 64, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 60678}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
- index: 37
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 80570}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 38
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 80570}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 39
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 119868}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
- index: 40
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 136514}
    launch: 3.0
    tile: 1.092
    step: 0.7
    bandwidth: 512.0
    partials: 320.0
- index: 41
  solution: {block_m: 256, block_n: 64, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 106840}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
- index: 42
  solution: {block_m: 256, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 136514}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 43
  solution: {block_m: 256, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 136514}
    launch: 3.0
    tile: 1.092
    step: 0.7
    bandwidth: 512.0
    partials: 320.0
- index: 44
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 12166}
    launch: 3.0
    tile: 0.017
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 45
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 17306}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 46
  solution: {block_m: 16, block_n: 128, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18617}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
- index: 47
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 48
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 49
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 29967}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 50
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 51
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 52
  solution: {block_m: 256, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 36675}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 53
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 40620}
    launch: 3.0
    tile: 0.034
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 54
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 60678}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 55
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 60678}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 56
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 80570}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 57
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 60678}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 58
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 60678}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 59
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 80570}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 60
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 80570}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 61
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 106840}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
- index: 62
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 119868}
    launch: 6.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 63
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 119868}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
- index: 64
  solution: {block_m: 256, block_n: 64, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 106840}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
- index: 65
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 17306}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 66
  solution: {block_m: 16, block_n: 128, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18617}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
- index: 67
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 68
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 29967}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 69
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 70
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 71
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 12166}
    launch: 3.0
    tile: 0.017
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 72
  solution: {block_m: 16, block_n: 128, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18617}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 73
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 74
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 29967}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 75
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 76
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 77
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 17306}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 78
  solution: {block_m: 16, block_n: 128, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18617}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
- index: 79
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 80
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 29967}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 81
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 82
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 83
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 40620}
    launch: 3.0
    tile: 0.034
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
- index: 84
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 48663}
    launch: 3.0
    tile: 0.034
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 85
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 60678}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 86
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 80570}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 87
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 48663}
    launch: 3.0
    tile: 0.034
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 88
  solution: {block_m: 64, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 60678}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
- index: 89
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 80570}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 90
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 80570}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 91
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 119868}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
- index: 92
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 136514}
    launch: 3.0
    tile: 1.092
    step: 0.7
    bandwidth: 512.0
    partials: 320.0
- index: 93
  solution: {block_m: 256, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 136514}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 94
  solution: {block_m: 256, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 136514}
    launch: 3.0
    tile: 1.092
    step: 0.7
    bandwidth: 512.0
    partials: 320.0
- index: 95
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 12166}
    launch: 3.0
    tile: 0.017
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 96
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 17306}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 97
  solution: {block_m: 16, block_n: 128, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18617}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
- index: 98
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 99
  solution: {block_m: 64, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 24092}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 100
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 29967}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 101
  solution: {block_m: 128, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 34128}
    launch: 6.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 102
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 103
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 39632}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 104
  solution: {block_m: 16, block_n: 32, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 5984}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 105
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 6630}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 106
  solution: {block_m: 64, block_n: 128, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 10654}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 107
  solution: {block_m: 64, block_n: 32, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 8455}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 108
  solution: {block_m: 64, block_n: 32, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 8455}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 109
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 9804}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 110
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 9804}
    launch: 6.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 111
  solution: {block_m: 64, block_n: 128, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 10654}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 112
  solution: {block_m: 128, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 10654}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 113
  solution: {block_m: 16, block_n: 32, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 5984}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 114
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 6630}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 115
  solution: {block_m: 64, block_n: 128, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 10654}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 116
  solution: {block_m: 64, block_n: 32, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 8455}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 117
  solution: {block_m: 64, block_n: 32, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 8455}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 118
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 9804}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 119
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 9804}
    launch: 6.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 120
  solution: {block_m: 64, block_n: 128, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 10654}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 121
  solution: {block_m: 128, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 10654}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 122
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 4307}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 3
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 123
  solution: {block_m: 64, block_n: 64, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 7432}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 124
  solution: {block_m: 32, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 5984}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
- index: 125
  solution: {block_m: 64, block_n: 32, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 5984}
    launch: 6.0
    tile: 0.546
    step: 0.7
    residents: 2
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 126
  solution: {block_m: 64, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 7432}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 127
  solution: {block_m: 64, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 7432}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 128
  solution: {block_m: 16, block_n: 32, block_k: 32, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 2114}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 129
  solution: {block_m: 32, block_n: 64, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 2664}
    launch: 6.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 130
  solution: {block_m: 32, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 2451}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 131
  solution: {block_m: 32, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 2451}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 132
  solution: {block_m: 32, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 2664}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 133
  solution: {block_m: 64, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 2664}
    launch: 6.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 134
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 1496}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 135
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 1496}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 136
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 1496}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
- index: 137
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 1496}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 512.0
    partials: 320.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
