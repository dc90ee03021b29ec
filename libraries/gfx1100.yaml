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
      indices: [18, 19, 20]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: half
    library:
      type: GranularitySelection
      indices: [21, 22, 23, 24, 25, 26]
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
      indices: [27, 28, 29]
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
      indices: [30, 31, 32, 33, 34, 35]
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
      indices: [36, 37]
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
      indices: [38, 39, 40, 41]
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
      indices: [42, 43]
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
      indices: [44, 45, 46, 47]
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
      indices: [48, 49]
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
      indices: [50, 51, 52, 53]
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
      indices: [54, 55, 56, 57]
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
      indices: [58, 59, 60, 61, 62, 63, 64, 65]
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
      indices: [66, 67, 68]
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
      indices: [69, 70, 71, 72, 73, 74]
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
      indices: [75, 76, 77]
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
      indices: [78, 79, 80, 81, 82, 83]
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
      indices: [84, 85, 86]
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
      indices: [87, 88, 89, 90, 91, 92]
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
      indices: [93, 94]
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
      indices: [95, 96, 97, 98]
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
      indices: [99, 100]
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
      indices: [101, 102, 103, 104]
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
      indices: [105, 106]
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
      indices: [107, 108]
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
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 24584}
    launch: 6.0
    tile: 0.068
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
  solution: {block_m: 32, block_n: 32, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 28368}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 4
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 33528}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 2
    bandwidth: 768.0
    partials: 480.0
- index: 5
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
- index: 6
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 46108}
    launch: 3.0
    tile: 0.546
    step: 0.7
    bandwidth: 768.0
    partials: 480.0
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
- index: 18
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 28368}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 19
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 28368}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 20
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 40982}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 21
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 28368}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 22
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 28368}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 23
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 40982}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 24
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 40982}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 25
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 52700}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 26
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
- index: 27
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 14184}
    launch: 3.0
    tile: 0.017
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 28
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18441}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 29
  solution: {block_m: 32, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 23054}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 30
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 31
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 32
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 26350}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 33
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 26350}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 34
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 28378}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 35
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 30745}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 36
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 14184}
    launch: 3.0
    tile: 0.017
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 37
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18441}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 38
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 39
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 40
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 26350}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 41
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 28378}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 42
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 14184}
    launch: 3.0
    tile: 0.017
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 43
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18441}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 44
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 45
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 46
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 26350}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 47
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 30745}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 48
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 14184}
    launch: 3.0
    tile: 0.017
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 49
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18441}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 50
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 51
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 52
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 26350}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 53
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 30745}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 54
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 28368}
    launch: 3.0
    tile: 0.009
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 55
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 36882}
    launch: 3.0
    tile: 0.034
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 56
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 36882}
    launch: 6.0
    tile: 0.034
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 57
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 46108}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 58
  solution: {block_m: 32, block_n: 32, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 40982}
    launch: 3.0
    tile: 0.034
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 59
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 46108}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 60
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 46108}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 61
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 52700}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 62
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 56756}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 2
    bandwidth: 768.0
    partials: 480.0
- index: 63
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 56756}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 2
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 64
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 61490}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 2
    bandwidth: 768.0
    partials: 480.0
- index: 65
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 64166}
    launch: 3.0
    tile: 1.092
    step: 0.7
    bandwidth: 768.0
    partials: 480.0
- index: 66
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2, streamed: true}
  rating:
    ideals: {4096: 14184}
    launch: 3.0
    tile: 0.017
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 67
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 18441}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 68
  solution: {block_m: 32, block_n: 64, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 23054}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 69
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 70
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 20491}
    launch: 6.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 71
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 26350}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 72
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 26350}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 73
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 28378}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 74
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 30745}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 75
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 7024}
    launch: 3.0
    tile: 0.034
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 76
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 9107}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 77
  solution: {block_m: 32, block_n: 64, block_k: 32, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 11350}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 78
  solution: {block_m: 32, block_n: 32, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 10105}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 79
  solution: {block_m: 32, block_n: 32, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 10105}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 80
  solution: {block_m: 32, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 11350}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 81
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 12944}
    launch: 6.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 82
  solution: {block_m: 64, block_n: 128, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 13921}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 83
  solution: {block_m: 128, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 13921}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 84
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 7024}
    launch: 3.0
    tile: 0.034
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 85
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 9107}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 86
  solution: {block_m: 32, block_n: 64, block_k: 32, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 11350}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 87
  solution: {block_m: 32, block_n: 32, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 10105}
    launch: 3.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 88
  solution: {block_m: 32, block_n: 32, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 10105}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 89
  solution: {block_m: 32, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 11350}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 90
  solution: {block_m: 64, block_n: 64, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 12944}
    launch: 6.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 91
  solution: {block_m: 64, block_n: 128, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 13921}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 92
  solution: {block_m: 128, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 13921}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 93
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 4, streamed: true}
  rating:
    ideals: {4096: 4364}
    launch: 3.0
    tile: 0.068
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 94
  solution: {block_m: 16, block_n: 64, block_k: 32, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 6095}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 3
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 95
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 7024}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 2
    bandwidth: 768.0
    partials: 480.0
- index: 96
  solution: {block_m: 32, block_n: 32, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 7024}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 2
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 97
  solution: {block_m: 64, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 10105}
    launch: 3.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 98
  solution: {block_m: 64, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 10105}
    launch: 6.0
    tile: 1.092
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 99
  solution: {block_m: 16, block_n: 32, block_k: 32, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 2837}
    launch: 6.0
    tile: 0.137
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 100
  solution: {block_m: 32, block_n: 64, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 3480}
    launch: 6.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 101
  solution: {block_m: 32, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 3236}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 102
  solution: {block_m: 32, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 3236}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 103
  solution: {block_m: 32, block_n: 64, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 3480}
    launch: 3.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 104
  solution: {block_m: 64, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 3480}
    launch: 6.0
    tile: 0.546
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 105
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 2072}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 106
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8, streamed: true}
  rating:
    ideals: {4096: 2072}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 107
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 2072}
    launch: 3.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
- index: 108
  solution: {block_m: 16, block_n: 32, block_k: 16, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 2072}
    launch: 6.0
    tile: 0.273
    step: 0.7
    residents: 4
    bandwidth: 768.0
    partials: 480.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
