version: 1
target: gfx942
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
      indices: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23]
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
      - type: Or
        value:
        - type: And
          value:
          - type: Equal
            property: {type: AType}
            value: float8_e4m3fnuz
          - type: Equal
            property: {type: BType}
            value: float8_e4m3fnuz
        - type: And
          value:
          - type: Equal
            property: {type: AType}
            value: float8_e5m2fnuz
          - type: Equal
            property: {type: BType}
            value: float8_e5m2fnuz
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [33, 34, 35, 36, 37, 38, 39]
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
            value: float8_e4m3fnuz
          - type: Equal
            property: {type: BType}
            value: float8_e4m3fnuz
        - type: And
          value:
          - type: Equal
            property: {type: AType}
            value: float8_e5m2fnuz
          - type: Equal
            property: {type: BType}
            value: float8_e5m2fnuz
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53]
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
      indices: [54, 55, 56]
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
      indices: [57, 58, 59, 60, 61, 62]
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
            value: float8_e4m3fnuz
          - type: Equal
            property: {type: BType}
            value: float8_e4m3fnuz
        - type: And
          value:
          - type: Equal
            property: {type: AType}
            value: float8_e5m2fnuz
          - type: Equal
            property: {type: BType}
            value: float8_e5m2fnuz
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: LessThan
        property: {type: FreeSizeB, index: 0}
        value: 65
    library:
      type: GranularitySelection
      indices: [63, 64, 65, 66]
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
            value: float8_e4m3fnuz
          - type: Equal
            property: {type: BType}
            value: float8_e4m3fnuz
        - type: And
          value:
          - type: Equal
            property: {type: AType}
            value: float8_e5m2fnuz
          - type: Equal
            property: {type: BType}
            value: float8_e5m2fnuz
      - type: Equal
        property: {type: LoadWidth}
        value: 16
    library:
      type: GranularitySelection
      indices: [67, 68, 69, 70, 71, 72, 73, 74]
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
      indices: [75, 76]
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
      indices: [77, 78, 79, 80]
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
      indices: [81, 82]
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
      indices: [83, 84, 85, 86]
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
      indices: [87, 88]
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
      indices: [89, 90, 91, 92]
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
      indices: [93, 94, 95, 96, 97, 98]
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
      indices: [99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110]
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
      indices: [111, 112, 113]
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
      indices: [114, 115, 116, 117, 118, 119]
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
      indices: [120, 121, 122]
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
      indices: [123, 124, 125, 126, 127, 128]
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
      indices: [129, 130, 131]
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
      indices: [132, 133, 134, 135, 136, 137]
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
      indices: [138, 139]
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
      indices: [140, 141, 142, 143]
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
      indices: [144, 145]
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
      indices: [146, 147, 148, 149]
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
      indices: [150, 151]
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
      indices: [152, 153, 154]
      exact: []
solutions:
- index: 0
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 109447}
    launch: 3.0
    tile: 0.01
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 1
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 109447}
    launch: 6.0
    tile: 0.01
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 2
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 161585}
    launch: 3.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 3
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 161585}
    launch: 6.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 4
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 236782}
    launch: 3.0
    tile: 0.078
    instruction: 0.0127
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 5
  solution: {block_m: 32, block_n: 64, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 236782}
    launch: 6.0
    tile: 0.078
    instruction: 0.0127
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 6
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 399430}
    launch: 6.0
    tile: 0.627
    instruction: 0.1019
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 7
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 109447}
    launch: 3.0
    tile: 0.01
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 8
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 192086}
    launch: 3.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 9
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 192086}
    launch: 6.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 10
  solution: {block_m: 32, block_n: 64, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 236782}
    launch: 3.0
    tile: 0.078
    instruction: 0.0127
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 11
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 308585}
    launch: 3.0
    tile: 0.157
    instruction: 0.0255
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 12
  solution: {block_m: 64, block_n: 160, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 358082}
    launch: 3.0
    tile: 0.392
    instruction: 0.0637
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 13
  solution: {block_m: 96, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 327363}
    launch: 3.0
    tile: 0.235
    instruction: 0.0382
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 14
  solution: {block_m: 96, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 327363}
    launch: 6.0
    tile: 0.235
    instruction: 0.0382
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 15
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 363737}
    launch: 6.0
    tile: 0.313
    instruction: 0.0509
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 16
  solution: {block_m: 128, block_n: 96, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 390113}
    launch: 3.0
    tile: 0.47
    instruction: 0.0764
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 17
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8, schedule: persistent}
  rating:
    ideals: {4096: 442892}
    launch: 6.0
    tile: 0.627
    instruction: 0.1019
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 18
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 442892}
    launch: 3.0
    tile: 0.627
    instruction: 0.1019
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 19
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 496965}
    launch: 3.0
    tile: 1.253
    instruction: 0.2037
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 20
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 4, warps: 8, schedule: persistent}
  rating:
    ideals: {4096: 496965}
    launch: 6.0
    tile: 1.253
    instruction: 0.2037
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 21
  solution: {block_m: 192, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 502483}
    launch: 3.0
    tile: 1.88
    instruction: 0.3056
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 22
  solution: {block_m: 256, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 566079}
    launch: 3.0
    tile: 2.506
    instruction: 0.4074
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 23
  solution: {block_m: 256, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 566079}
    launch: 6.0
    tile: 2.506
    instruction: 0.4074
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 24
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 192086}
    launch: 3.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 25
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 192086}
    launch: 6.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 26
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 308585}
    launch: 6.0
    tile: 0.157
    instruction: 0.0255
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 27
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 192086}
    launch: 3.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 28
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 192086}
    launch: 6.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 29
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 308585}
    launch: 3.0
    tile: 0.157
    instruction: 0.0255
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 30
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 442892}
    launch: 6.0
    tile: 0.627
    instruction: 0.1019
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 31
  solution: {block_m: 128, block_n: 256, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 496965}
    launch: 3.0
    tile: 1.253
    instruction: 0.2037
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 32
  solution: {block_m: 256, block_n: 256, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 566079}
    launch: 3.0
    tile: 2.506
    instruction: 0.4074
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 33
  solution: {block_m: 16, block_n: 16, block_k: 512, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 218895}
    launch: 3.0
    tile: 0.005
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 34
  solution: {block_m: 16, block_n: 16, block_k: 512, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 218895}
    launch: 6.0
    tile: 0.005
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 35
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 323169}
    launch: 3.0
    tile: 0.02
    instruction: 0.0064
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 36
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 323169}
    launch: 6.0
    tile: 0.02
    instruction: 0.0064
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 37
  solution: {block_m: 32, block_n: 32, block_k: 512, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 384172}
    launch: 3.0
    tile: 0.02
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 38
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 535913}
    launch: 3.0
    tile: 0.078
    instruction: 0.0255
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 39
  solution: {block_m: 64, block_n: 256, block_k: 128, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 798861}
    launch: 6.0
    tile: 0.313
    instruction: 0.1019
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 40
  solution: {block_m: 16, block_n: 16, block_k: 512, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 218895}
    launch: 3.0
    tile: 0.005
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 41
  solution: {block_m: 32, block_n: 32, block_k: 512, group_m: 4}
  rating:
    ideals: {4096: 384172}
    launch: 3.0
    tile: 0.02
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 42
  solution: {block_m: 32, block_n: 32, block_k: 512, group_m: 4}
  rating:
    ideals: {4096: 384172}
    launch: 6.0
    tile: 0.02
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 43
  solution: {block_m: 32, block_n: 64, block_k: 512, group_m: 4}
  rating:
    ideals: {4096: 473564}
    launch: 3.0
    tile: 0.039
    instruction: 0.0127
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 44
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 617171}
    launch: 3.0
    tile: 0.078
    instruction: 0.0255
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 45
  solution: {block_m: 96, block_n: 64, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 654726}
    launch: 3.0
    tile: 0.117
    instruction: 0.0382
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 46
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 727473}
    launch: 6.0
    tile: 0.157
    instruction: 0.0509
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 47
  solution: {block_m: 128, block_n: 96, block_k: 256, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 780226}
    launch: 3.0
    tile: 0.235
    instruction: 0.0764
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 48
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 885783}
    launch: 3.0
    tile: 0.313
    instruction: 0.1019
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 49
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 993930}
    launch: 3.0
    tile: 0.627
    instruction: 0.2037
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 50
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 4, warps: 8, schedule: persistent}
  rating:
    ideals: {4096: 993930}
    launch: 6.0
    tile: 0.627
    instruction: 0.2037
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 51
  solution: {block_m: 192, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 894537}
    launch: 3.0
    tile: 0.47
    instruction: 0.1528
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 52
  solution: {block_m: 192, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 1004966}
    launch: 3.0
    tile: 0.94
    instruction: 0.3056
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 53
  solution: {block_m: 256, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 1132159}
    launch: 3.0
    tile: 1.253
    instruction: 0.4074
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 54
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 96043}
    launch: 3.0
    tile: 0.01
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 55
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 133978}
    launch: 6.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 56
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 248483}
    launch: 6.0
    tile: 0.313
    instruction: 0.0509
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 57
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 154293}
    launch: 3.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 58
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 154293}
    launch: 6.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 59
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 181868}
    launch: 3.0
    tile: 0.078
    instruction: 0.0127
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 60
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 248483}
    launch: 6.0
    tile: 0.313
    instruction: 0.0509
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 61
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 283040}
    launch: 3.0
    tile: 0.627
    instruction: 0.1019
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 62
  solution: {block_m: 256, block_n: 256, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 328761}
    launch: 3.0
    tile: 2.506
    instruction: 0.4074
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 63
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 473564}
    launch: 3.0
    tile: 0.039
    instruction: 0.0127
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 64
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 473564}
    launch: 6.0
    tile: 0.039
    instruction: 0.0127
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 65
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 535913}
    launch: 6.0
    tile: 0.078
    instruction: 0.0255
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 66
  solution: {block_m: 64, block_n: 256, block_k: 128, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 798861}
    launch: 6.0
    tile: 0.313
    instruction: 0.1019
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 67
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 384172}
    launch: 6.0
    tile: 0.02
    instruction: 0.0064
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 68
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 473564}
    launch: 3.0
    tile: 0.039
    instruction: 0.0127
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 69
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 617171}
    launch: 3.0
    tile: 0.078
    instruction: 0.0255
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 70
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 727473}
    launch: 3.0
    tile: 0.157
    instruction: 0.0509
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 71
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 727473}
    launch: 6.0
    tile: 0.157
    instruction: 0.0509
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 72
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 885783}
    launch: 3.0
    tile: 0.313
    instruction: 0.1019
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 73
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 993930}
    launch: 3.0
    tile: 0.627
    instruction: 0.2037
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 74
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 993930}
    launch: 6.0
    tile: 0.627
    instruction: 0.2037
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 75
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 133978}
    launch: 6.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 76
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 248483}
    launch: 6.0
    tile: 0.313
    instruction: 0.0509
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 77
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 154293}
    launch: 6.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 78
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 181868}
    launch: 3.0
    tile: 0.078
    instruction: 0.0127
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 79
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 248483}
    launch: 6.0
    tile: 0.313
    instruction: 0.0509
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 80
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 283040}
    launch: 3.0
    tile: 0.627
    instruction: 0.1019
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 81
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 96043}
    launch: 3.0
    tile: 0.01
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 82
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 248483}
    launch: 6.0
    tile: 0.313
    instruction: 0.0509
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 83
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 154293}
    launch: 3.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 84
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 154293}
    launch: 6.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 85
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 248483}
    launch: 6.0
    tile: 0.313
    instruction: 0.0509
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 86
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 283040}
    launch: 3.0
    tile: 0.627
    instruction: 0.1019
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 87
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 96043}
    launch: 3.0
    tile: 0.01
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 88
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 248483}
    launch: 6.0
    tile: 0.313
    instruction: 0.0509
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 89
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 154293}
    launch: 3.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 90
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 154293}
    launch: 6.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 91
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 248483}
    launch: 6.0
    tile: 0.313
    instruction: 0.0509
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 92
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 283040}
    launch: 3.0
    tile: 0.627
    instruction: 0.1019
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 93
  solution: {block_m: 16, block_n: 16, block_k: 512, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 218895}
    launch: 3.0
    tile: 0.005
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 94
  solution: {block_m: 16, block_n: 16, block_k: 512, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 218895}
    launch: 6.0
    tile: 0.005
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 95
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 323169}
    launch: 3.0
    tile: 0.02
    instruction: 0.0064
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 96
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 323169}
    launch: 6.0
    tile: 0.02
    instruction: 0.0064
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 97
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 535913}
    launch: 3.0
    tile: 0.078
    instruction: 0.0255
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 98
  solution: {block_m: 64, block_n: 256, block_k: 128, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 798861}
    launch: 6.0
    tile: 0.313
    instruction: 0.1019
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 99
  solution: {block_m: 16, block_n: 16, block_k: 512, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 218895}
    launch: 3.0
    tile: 0.005
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 100
  solution: {block_m: 32, block_n: 32, block_k: 512, group_m: 4}
  rating:
    ideals: {4096: 384172}
    launch: 3.0
    tile: 0.02
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 101
  solution: {block_m: 32, block_n: 32, block_k: 512, group_m: 4}
  rating:
    ideals: {4096: 384172}
    launch: 6.0
    tile: 0.02
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 102
  solution: {block_m: 32, block_n: 64, block_k: 512, group_m: 4}
  rating:
    ideals: {4096: 473564}
    launch: 3.0
    tile: 0.039
    instruction: 0.0127
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 103
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 617171}
    launch: 3.0
    tile: 0.078
    instruction: 0.0255
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 104
  solution: {block_m: 96, block_n: 64, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 654726}
    launch: 3.0
    tile: 0.117
    instruction: 0.0382
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 105
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 727473}
    launch: 6.0
    tile: 0.157
    instruction: 0.0509
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 106
  solution: {block_m: 128, block_n: 96, block_k: 256, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 780226}
    launch: 3.0
    tile: 0.235
    instruction: 0.0764
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 107
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 885783}
    launch: 3.0
    tile: 0.313
    instruction: 0.1019
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 108
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 993930}
    launch: 3.0
    tile: 0.627
    instruction: 0.2037
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 109
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 4, warps: 8, schedule: persistent}
  rating:
    ideals: {4096: 993930}
    launch: 6.0
    tile: 0.627
    instruction: 0.2037
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 110
  solution: {block_m: 256, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 1132159}
    launch: 3.0
    tile: 1.253
    instruction: 0.4074
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 111
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 96043}
    launch: 3.0
    tile: 0.01
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 112
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 133978}
    launch: 6.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 113
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 248483}
    launch: 6.0
    tile: 0.313
    instruction: 0.0509
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 114
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 154293}
    launch: 3.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 115
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 154293}
    launch: 6.0
    tile: 0.039
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 116
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 221446}
    launch: 6.0
    tile: 0.157
    instruction: 0.0255
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 117
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 283040}
    launch: 3.0
    tile: 0.627
    instruction: 0.1019
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 118
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 283040}
    launch: 6.0
    tile: 0.627
    instruction: 0.1019
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 119
  solution: {block_m: 256, block_n: 256, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 328761}
    launch: 3.0
    tile: 2.506
    instruction: 0.4074
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 120
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 54724}
    launch: 3.0
    tile: 0.02
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 121
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 54724}
    launch: 6.0
    tile: 0.02
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 122
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 133978}
    launch: 6.0
    tile: 0.313
    instruction: 0.0255
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 123
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 96043}
    launch: 6.0
    tile: 0.078
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 124
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 118391}
    launch: 3.0
    tile: 0.157
    instruction: 0.0127
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 125
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 221446}
    launch: 6.0
    tile: 1.253
    instruction: 0.1019
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 126
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 221446}
    launch: 3.0
    tile: 1.253
    instruction: 0.1019
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 127
  solution: {block_m: 128, block_n: 256, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 248483}
    launch: 3.0
    tile: 2.506
    instruction: 0.2037
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 128
  solution: {block_m: 256, block_n: 256, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 283040}
    launch: 3.0
    tile: 5.012
    instruction: 0.4074
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 129
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 38538}
    launch: 3.0
    tile: 0.02
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 130
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 49870}
    launch: 6.0
    tile: 0.078
    instruction: 0.0064
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 131
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 66057}
    launch: 6.0
    tile: 0.313
    instruction: 0.0255
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 132
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 55290}
    launch: 6.0
    tile: 0.078
    instruction: 0.0064
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 133
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 55290}
    launch: 3.0
    tile: 0.078
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 134
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 70643}
    launch: 6.0
    tile: 0.313
    instruction: 0.0255
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 135
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 82032}
    launch: 6.0
    tile: 1.253
    instruction: 0.1019
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 136
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 82032}
    launch: 3.0
    tile: 1.253
    instruction: 0.1019
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 137
  solution: {block_m: 128, block_n: 256, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 85477}
    launch: 3.0
    tile: 2.506
    instruction: 0.2037
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 138
  solution: {block_m: 16, block_n: 32, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 29577}
    launch: 3.0
    tile: 0.078
    instruction: 0.0032
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 139
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 33468}
    launch: 6.0
    tile: 0.157
    instruction: 0.0064
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 140
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 38538}
    launch: 3.0
    tile: 0.157
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 141
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 38538}
    launch: 6.0
    tile: 0.157
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 142
  solution: {block_m: 128, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 62030}
    launch: 6.0
    tile: 1.253
    instruction: 0.0509
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 143
  solution: {block_m: 128, block_n: 256, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 75912}
    launch: 3.0
    tile: 5.012
    instruction: 0.2037
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 144
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 13822}
    launch: 6.0
    tile: 0.039
    instruction: 0.0016
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 145
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 16514}
    launch: 6.0
    tile: 0.157
    instruction: 0.0064
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 146
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 13822}
    launch: 3.0
    tile: 0.039
    instruction: 0.0016
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 147
  solution: {block_m: 32, block_n: 32, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 17661}
    launch: 6.0
    tile: 0.157
    instruction: 0.0064
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 148
  solution: {block_m: 64, block_n: 32, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 18978}
    launch: 6.0
    tile: 0.313
    instruction: 0.0127
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 149
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 21369}
    launch: 3.0
    tile: 1.253
    instruction: 0.0509
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 150
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 9635}
    launch: 3.0
    tile: 0.078
    instruction: 0.0016
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 151
  solution: {block_m: 16, block_n: 32, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 11355}
    launch: 6.0
    tile: 0.157
    instruction: 0.0032
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 152
  solution: {block_m: 32, block_n: 32, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 13822}
    launch: 3.0
    tile: 0.313
    instruction: 0.0064
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
- index: 153
  solution: {block_m: 64, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 17661}
    launch: 6.0
    tile: 1.253
    instruction: 0.0255
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 154
  solution: {block_m: 64, block_n: 128, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 18978}
    launch: 3.0
    tile: 2.506
    instruction: 0.0509
    step: 0.7
    bandwidth: 4240.0
    misses: 0.3
    partials: 2650.0
