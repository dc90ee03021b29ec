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
      indices: [9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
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
      indices: [26, 27, 28]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: half
    library:
      type: GranularitySelection
      indices: [29, 30, 31, 32, 33, 34]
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
      indices: [35, 36, 37]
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
      indices: [38, 39, 40, 41, 42, 43]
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
      indices: [44, 45]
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
      indices: [46, 47, 48, 49]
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
      indices: [50, 51]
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
      indices: [52, 53, 54, 55]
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
      indices: [56, 57]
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
      indices: [58, 59, 60, 61]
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
      indices: [62, 63, 64, 65, 66, 67]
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
      indices: [68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79]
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
      indices: [80, 81, 82]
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
      indices: [83, 84, 85, 86, 87, 88]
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
      indices: [89, 90, 91]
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
      indices: [92, 93, 94, 95, 96, 97]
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
      indices: [98, 99, 100]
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
      indices: [101, 102, 103, 104, 105, 106]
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
      indices: [107, 108]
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
      indices: [109, 110, 111, 112]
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
      indices: [113, 114]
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
      indices: [115, 116, 117, 118]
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
      indices: [119, 120]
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
      indices: [121, 122]
      exact: []
solutions:
- index: 0
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 17558}
    launch: 6.0
    tile: 0.017
    instruction: 0.0027
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 1
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 17558}
    launch: 3.0
    tile: 0.017
    instruction: 0.0027
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 2
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 17558}
    launch: 6.0
    tile: 0.017
    instruction: 0.0027
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 3
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 24584}
    launch: 3.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 3
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 4
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 24584}
    launch: 6.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 3
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 5
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 28368}
    launch: 6.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 6
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 33528}
    launch: 3.0
    tile: 0.137
    instruction: 0.0218
    step: 0.7
    residents: 2
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 7
  solution: {block_m: 32, block_n: 128, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 36882}
    launch: 6.0
    tile: 0.273
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 8
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 46108}
    launch: 6.0
    tile: 0.546
    instruction: 0.0874
    step: 0.7
    residents: 2
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 9
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 17558}
    launch: 3.0
    tile: 0.017
    instruction: 0.0027
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 10
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 28368}
    launch: 3.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 11
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 28368}
    launch: 6.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 12
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 33528}
    launch: 3.0
    tile: 0.137
    instruction: 0.0218
    step: 0.7
    residents: 2
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 13
  solution: {block_m: 64, block_n: 96, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 41497}
    launch: 6.0
    tile: 0.41
    instruction: 0.0655
    step: 0.7
    residents: 3
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 14
  solution: {block_m: 64, block_n: 96, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 41497}
    launch: 3.0
    tile: 0.41
    instruction: 0.0655
    step: 0.7
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 15
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 49184}
    launch: 3.0
    tile: 1.092
    instruction: 0.1748
    step: 0.7
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 16
  solution: {block_m: 96, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 49928}
    launch: 6.0
    tile: 1.638
    instruction: 0.2621
    step: 0.7
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 17
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 46108}
    launch: 6.0
    tile: 0.546
    instruction: 0.0874
    step: 0.7
    residents: 2
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 18
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 46108}
    launch: 3.0
    tile: 0.546
    instruction: 0.0874
    step: 0.7
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 19
  solution: {block_m: 128, block_n: 96, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 46761}
    launch: 3.0
    tile: 0.819
    instruction: 0.1311
    step: 0.7
    residents: 2
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 20
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 52700}
    launch: 6.0
    tile: 1.092
    instruction: 0.1748
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 21
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 52700}
    launch: 3.0
    tile: 1.092
    instruction: 0.1748
    step: 0.7
    residents: 2
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 22
  solution: {block_m: 128, block_n: 256, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 56756}
    launch: 3.0
    tile: 2.185
    instruction: 0.3495
    step: 0.7
    residents: 2
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 23
  solution: {block_m: 160, block_n: 64, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 44148}
    launch: 3.0
    tile: 0.683
    instruction: 0.1092
    step: 0.7
    residents: 2
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 24
  solution: {block_m: 160, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 50154}
    launch: 3.0
    tile: 1.365
    instruction: 0.2185
    step: 0.7
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 25
  solution: {block_m: 256, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 56756}
    launch: 6.0
    tile: 2.185
    instruction: 0.3495
    step: 0.7
    residents: 2
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 26
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 28368}
    launch: 3.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 27
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 28368}
    launch: 6.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 28
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 40982}
    launch: 6.0
    tile: 0.273
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 29
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 28368}
    launch: 3.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 30
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 28368}
    launch: 6.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 31
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 40982}
    launch: 3.0
    tile: 0.273
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 32
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 40982}
    launch: 6.0
    tile: 0.273
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 33
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 52700}
    launch: 3.0
    tile: 1.092
    instruction: 0.1748
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 34
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 52700}
    launch: 6.0
    tile: 1.092
    instruction: 0.1748
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 35
  solution: {block_m: 16, block_n: 32, block_k: 32, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 16764}
    launch: 6.0
    tile: 0.034
    instruction: 0.0055
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 36
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18441}
    launch: 3.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 37
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18441}
    launch: 6.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 38
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 14184}
    launch: 3.0
    tile: 0.017
    instruction: 0.0027
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 39
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 3.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 40
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 6.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 41
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 26350}
    launch: 6.0
    tile: 0.273
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 42
  solution: {block_m: 128, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 28378}
    launch: 3.0
    tile: 0.546
    instruction: 0.0874
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 43
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 30745}
    launch: 3.0
    tile: 1.092
    instruction: 0.1748
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 44
  solution: {block_m: 16, block_n: 32, block_k: 32, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 16764}
    launch: 6.0
    tile: 0.034
    instruction: 0.0055
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 45
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18441}
    launch: 3.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 46
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 3.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 47
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 6.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 48
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 26350}
    launch: 6.0
    tile: 0.273
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 49
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 28378}
    launch: 3.0
    tile: 0.546
    instruction: 0.0874
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 50
  solution: {block_m: 16, block_n: 32, block_k: 32, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 16764}
    launch: 6.0
    tile: 0.034
    instruction: 0.0055
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 51
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18441}
    launch: 3.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 52
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 3.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 53
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 6.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 54
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 26350}
    launch: 6.0
    tile: 0.273
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 55
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 30745}
    launch: 3.0
    tile: 1.092
    instruction: 0.1748
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 56
  solution: {block_m: 16, block_n: 32, block_k: 32, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 16764}
    launch: 6.0
    tile: 0.034
    instruction: 0.0055
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 57
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18441}
    launch: 3.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 58
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 3.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 59
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 6.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 60
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 26350}
    launch: 6.0
    tile: 0.273
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 61
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 30745}
    launch: 3.0
    tile: 1.092
    instruction: 0.1748
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 62
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 28368}
    launch: 3.0
    tile: 0.009
    instruction: 0.0027
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 63
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 28368}
    launch: 6.0
    tile: 0.009
    instruction: 0.0027
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 64
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 36882}
    launch: 3.0
    tile: 0.034
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 65
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 36882}
    launch: 6.0
    tile: 0.034
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 66
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 46108}
    launch: 3.0
    tile: 0.068
    instruction: 0.0218
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 67
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 46108}
    launch: 6.0
    tile: 0.068
    instruction: 0.0218
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 68
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 28368}
    launch: 3.0
    tile: 0.009
    instruction: 0.0027
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 69
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 40982}
    launch: 3.0
    tile: 0.034
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 70
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 40982}
    launch: 6.0
    tile: 0.034
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 71
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 49184}
    launch: 3.0
    tile: 0.137
    instruction: 0.0437
    step: 0.7
    residents: 3
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 72
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 46108}
    launch: 6.0
    tile: 0.068
    instruction: 0.0218
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 73
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 52700}
    launch: 3.0
    tile: 0.137
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 74
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 52700}
    launch: 6.0
    tile: 0.137
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 75
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 56756}
    launch: 3.0
    tile: 0.273
    instruction: 0.0874
    step: 0.7
    residents: 2
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 76
  solution: {block_m: 96, block_n: 64, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 51081}
    launch: 3.0
    tile: 0.205
    instruction: 0.0655
    step: 0.7
    residents: 3
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 77
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 61490}
    launch: 3.0
    tile: 0.546
    instruction: 0.1748
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 78
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 61490}
    launch: 6.0
    tile: 0.546
    instruction: 0.1748
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 79
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 64166}
    launch: 3.0
    tile: 1.092
    instruction: 0.3495
    step: 0.7
    residents: 2
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 80
  solution: {block_m: 16, block_n: 32, block_k: 32, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 16764}
    launch: 6.0
    tile: 0.034
    instruction: 0.0055
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 81
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18441}
    launch: 3.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 82
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18441}
    launch: 6.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 83
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 14184}
    launch: 3.0
    tile: 0.017
    instruction: 0.0027
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 84
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 3.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 85
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 6.0
    tile: 0.068
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 86
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 26350}
    launch: 6.0
    tile: 0.273
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 87
  solution: {block_m: 128, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 28378}
    launch: 3.0
    tile: 0.546
    instruction: 0.0874
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 88
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 30745}
    launch: 3.0
    tile: 1.092
    instruction: 0.1748
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 89
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 7024}
    launch: 6.0
    tile: 0.034
    instruction: 0.0027
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 90
  solution: {block_m: 16, block_n: 32, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 8288}
    launch: 3.0
    tile: 0.068
    instruction: 0.0055
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 91
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 9107}
    launch: 6.0
    tile: 0.137
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 92
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 7024}
    launch: 3.0
    tile: 0.034
    instruction: 0.0027
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 93
  solution: {block_m: 32, block_n: 32, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 10105}
    launch: 3.0
    tile: 0.137
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 94
  solution: {block_m: 32, block_n: 32, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 10105}
    launch: 6.0
    tile: 0.137
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 95
  solution: {block_m: 64, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 12944}
    launch: 6.0
    tile: 0.546
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 96
  solution: {block_m: 64, block_n: 128, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 13921}
    launch: 3.0
    tile: 1.092
    instruction: 0.0874
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 97
  solution: {block_m: 128, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 13921}
    launch: 6.0
    tile: 1.092
    instruction: 0.0874
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 98
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 7024}
    launch: 6.0
    tile: 0.034
    instruction: 0.0027
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 99
  solution: {block_m: 16, block_n: 32, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 8288}
    launch: 3.0
    tile: 0.068
    instruction: 0.0055
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 100
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 9107}
    launch: 6.0
    tile: 0.137
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 101
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 7024}
    launch: 3.0
    tile: 0.034
    instruction: 0.0027
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 102
  solution: {block_m: 32, block_n: 32, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 10105}
    launch: 3.0
    tile: 0.137
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 103
  solution: {block_m: 32, block_n: 32, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 10105}
    launch: 6.0
    tile: 0.137
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 104
  solution: {block_m: 64, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 12944}
    launch: 6.0
    tile: 0.546
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 105
  solution: {block_m: 64, block_n: 128, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 13921}
    launch: 3.0
    tile: 1.092
    instruction: 0.0874
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 106
  solution: {block_m: 128, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 13921}
    launch: 6.0
    tile: 1.092
    instruction: 0.0874
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 107
  solution: {block_m: 16, block_n: 32, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 5383}
    launch: 6.0
    tile: 0.137
    instruction: 0.0055
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 108
  solution: {block_m: 32, block_n: 128, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 9107}
    launch: 6.0
    tile: 1.092
    instruction: 0.0437
    step: 0.7
    residents: 3
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 109
  solution: {block_m: 32, block_n: 32, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 7024}
    launch: 6.0
    tile: 0.273
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 110
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 7024}
    launch: 3.0
    tile: 0.273
    instruction: 0.0109
    step: 0.7
    residents: 2
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 111
  solution: {block_m: 64, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 10105}
    launch: 3.0
    tile: 1.092
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 112
  solution: {block_m: 64, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 10105}
    launch: 6.0
    tile: 1.092
    instruction: 0.0437
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 113
  solution: {block_m: 16, block_n: 32, block_k: 32, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 2837}
    launch: 6.0
    tile: 0.137
    instruction: 0.0055
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 114
  solution: {block_m: 32, block_n: 64, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 3480}
    launch: 6.0
    tile: 0.546
    instruction: 0.0218
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 115
  solution: {block_m: 32, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 3236}
    launch: 3.0
    tile: 0.273
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 116
  solution: {block_m: 32, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 3236}
    launch: 6.0
    tile: 0.273
    instruction: 0.0109
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 117
  solution: {block_m: 32, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 3480}
    launch: 3.0
    tile: 0.546
    instruction: 0.0218
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 118
  solution: {block_m: 64, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 3480}
    launch: 6.0
    tile: 0.546
    instruction: 0.0218
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 119
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 2072}
    launch: 3.0
    tile: 0.273
    instruction: 0.0055
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 120
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 2072}
    launch: 6.0
    tile: 0.273
    instruction: 0.0055
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 121
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 2072}
    launch: 3.0
    tile: 0.273
    instruction: 0.0055
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
- index: 122
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 2072}
    launch: 6.0
    tile: 0.273
    instruction: 0.0055
    step: 0.7
    residents: 4
    bandwidth: 768.0
    misses: 0.3
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
