version: 1
target: gfx942
measured: false
origin: estimated from published rates and never timed; tiles that spill in a plain product are left out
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
    library:
      type: GranularitySelection
      indices: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      exact: []
  - predicate:
      type: And
      value:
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
      indices: [19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37]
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
      indices: [38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55]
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
      indices: [56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73]
      exact: []
solutions:
- index: 0
  solution: {block_m: 16, block_n: 16, block_k: 256, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 109447}
    launch: 3.0
    tile: 0.01
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    partials: 2650.0
- index: 1
  solution: {block_m: 16, block_n: 32, block_k: 256, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 139443}
    launch: 3.0
    tile: 0.02
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
- index: 2
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 161585}
    launch: 3.0
    tile: 0.039
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 3
  solution: {block_m: 16, block_n: 128, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 175520}
    launch: 3.0
    tile: 0.078
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 4
  solution: {block_m: 32, block_n: 64, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 236782}
    launch: 3.0
    tile: 0.078
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 5
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 267957}
    launch: 3.0
    tile: 0.157
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 6
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 308585}
    launch: 3.0
    tile: 0.157
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
- index: 7
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 363737}
    launch: 3.0
    tile: 0.313
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 8
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 363737}
    launch: 3.0
    tile: 0.313
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 9
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 442892}
    launch: 3.0
    tile: 0.627
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
- index: 10
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 442892}
    launch: 3.0
    tile: 0.627
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 11
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 477531}
    launch: 3.0
    tile: 0.94
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 12
  solution: {block_m: 256, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 496965}
    launch: 3.0
    tile: 1.253
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 13
  solution: {block_m: 256, block_n: 192, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 541000}
    launch: 3.0
    tile: 1.88
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 14
  solution: {block_m: 256, block_n: 256, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 566079}
    launch: 3.0
    tile: 2.506
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 15
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 161585}
    launch: 6.0
    tile: 0.039
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 16
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 236782}
    launch: 6.0
    tile: 0.078
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 17
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 308585}
    launch: 6.0
    tile: 0.157
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 18
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 442892}
    launch: 6.0
    tile: 0.627
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 19
  solution: {block_m: 16, block_n: 16, block_k: 512, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 218895}
    launch: 3.0
    tile: 0.005
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    partials: 2650.0
- index: 20
  solution: {block_m: 16, block_n: 32, block_k: 512, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 278885}
    launch: 3.0
    tile: 0.01
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
- index: 21
  solution: {block_m: 16, block_n: 64, block_k: 512, group_m: 4}
  rating:
    ideals: {4096: 323169}
    launch: 3.0
    tile: 0.02
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 22
  solution: {block_m: 16, block_n: 128, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 351040}
    launch: 3.0
    tile: 0.039
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 23
  solution: {block_m: 32, block_n: 64, block_k: 512, group_m: 4}
  rating:
    ideals: {4096: 473564}
    launch: 3.0
    tile: 0.039
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 24
  solution: {block_m: 32, block_n: 128, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 535913}
    launch: 3.0
    tile: 0.078
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 25
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 617171}
    launch: 3.0
    tile: 0.078
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
- index: 26
  solution: {block_m: 64, block_n: 128, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 727473}
    launch: 3.0
    tile: 0.157
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 27
  solution: {block_m: 128, block_n: 64, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 727473}
    launch: 3.0
    tile: 0.157
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 28
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 885783}
    launch: 3.0
    tile: 0.313
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
- index: 29
  solution: {block_m: 128, block_n: 128, block_k: 256, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 885783}
    launch: 3.0
    tile: 0.313
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 30
  solution: {block_m: 128, block_n: 192, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 955062}
    launch: 3.0
    tile: 0.47
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 31
  solution: {block_m: 256, block_n: 128, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 993930}
    launch: 3.0
    tile: 0.627
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 32
  solution: {block_m: 256, block_n: 192, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 1082000}
    launch: 3.0
    tile: 0.94
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 33
  solution: {block_m: 256, block_n: 256, block_k: 128, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 1132159}
    launch: 3.0
    tile: 1.253
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 34
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 323169}
    launch: 6.0
    tile: 0.02
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 35
  solution: {block_m: 32, block_n: 64, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 473564}
    launch: 6.0
    tile: 0.039
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 36
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 4}
  rating:
    ideals: {4096: 617171}
    launch: 6.0
    tile: 0.078
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 37
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 885783}
    launch: 6.0
    tile: 0.313
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 38
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 54724}
    launch: 3.0
    tile: 0.02
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    partials: 2650.0
- index: 39
  solution: {block_m: 16, block_n: 32, block_k: 128, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 69721}
    launch: 3.0
    tile: 0.039
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
- index: 40
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 80792}
    launch: 3.0
    tile: 0.078
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 41
  solution: {block_m: 16, block_n: 128, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 87760}
    launch: 3.0
    tile: 0.157
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 42
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 118391}
    launch: 3.0
    tile: 0.157
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 43
  solution: {block_m: 32, block_n: 128, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 133978}
    launch: 3.0
    tile: 0.313
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 44
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 154293}
    launch: 3.0
    tile: 0.313
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
- index: 45
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 181868}
    launch: 3.0
    tile: 0.627
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 46
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 181868}
    launch: 3.0
    tile: 0.627
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 47
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 221446}
    launch: 3.0
    tile: 1.253
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
- index: 48
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 221446}
    launch: 3.0
    tile: 1.253
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 49
  solution: {block_m: 128, block_n: 192, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 238765}
    launch: 3.0
    tile: 1.88
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 50
  solution: {block_m: 256, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 248483}
    launch: 3.0
    tile: 2.506
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 51
  solution: {block_m: 256, block_n: 192, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 270500}
    launch: 3.0
    tile: 3.759
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 52
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 80792}
    launch: 6.0
    tile: 0.078
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 53
  solution: {block_m: 32, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 118391}
    launch: 6.0
    tile: 0.157
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 54
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 154293}
    launch: 6.0
    tile: 0.313
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 55
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 221446}
    launch: 6.0
    tile: 1.253
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 56
  solution: {block_m: 16, block_n: 16, block_k: 128, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 38538}
    launch: 3.0
    tile: 0.02
    step: 0.7
    residents: 4
    bandwidth: 4240.0
    partials: 2650.0
- index: 57
  solution: {block_m: 16, block_n: 32, block_k: 128, group_m: 4, warps: 2}
  rating:
    ideals: {4096: 45419}
    launch: 3.0
    tile: 0.039
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
- index: 58
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 49870}
    launch: 3.0
    tile: 0.078
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 59
  solution: {block_m: 16, block_n: 128, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 52440}
    launch: 3.0
    tile: 0.157
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 60
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 4}
  rating:
    ideals: {4096: 62030}
    launch: 3.0
    tile: 0.157
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 61
  solution: {block_m: 32, block_n: 128, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 66057}
    launch: 3.0
    tile: 0.313
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 62
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 70643}
    launch: 3.0
    tile: 0.313
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
- index: 63
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 75912}
    launch: 3.0
    tile: 0.627
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 64
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 75912}
    launch: 3.0
    tile: 0.627
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 65
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 82032}
    launch: 3.0
    tile: 1.253
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
- index: 66
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 82032}
    launch: 3.0
    tile: 1.253
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 67
  solution: {block_m: 128, block_n: 192, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 84297}
    launch: 3.0
    tile: 1.88
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 68
  solution: {block_m: 256, block_n: 128, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 85477}
    launch: 3.0
    tile: 2.506
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 69
  solution: {block_m: 256, block_n: 192, block_k: 32, group_m: 4, warps: 8}
  rating:
    ideals: {4096: 87940}
    launch: 3.0
    tile: 3.759
    step: 0.7
    bandwidth: 4240.0
    partials: 2650.0
- index: 70
  solution: {block_m: 16, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 49870}
    launch: 6.0
    tile: 0.078
    step: 0.7
    residents: 3
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 71
  solution: {block_m: 32, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 62030}
    launch: 6.0
    tile: 0.157
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 72
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 4}
  rating:
    ideals: {4096: 70643}
    launch: 6.0
    tile: 0.313
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 73
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 4}
  rating:
    ideals: {4096: 82032}
    launch: 6.0
    tile: 1.253
    step: 0.7
    residents: 2
    bandwidth: 4240.0
    partials: 2650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
