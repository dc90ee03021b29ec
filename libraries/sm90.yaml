version: 1
target: sm90
measured: true
origin: fitted to 626 generated shapes on NVIDIA H100 80GB HBM3, torch 2.11.0+cu130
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
      - type: Not
        value:
          type: Multiple
          property: {type: DStride, index: 1}
          value: 8
    library:
      type: GranularitySelection
      indices: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]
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
      - type: Equal
        property: {type: Layout}
        value: NT
    library:
      type: GranularitySelection
      indices: [18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38]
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
      - type: Equal
        property: {type: Layout}
        value: NN
    library:
      type: GranularitySelection
      indices: [39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59]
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
      indices: [60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: half
    library:
      type: GranularitySelection
      indices: [81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: fp8
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: Equal
        property: {type: Layout}
        value: NT
    library:
      type: GranularitySelection
      indices: [92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: fp8_fast
      - type: Equal
        property: {type: LoadWidth}
        value: 16
      - type: Equal
        property: {type: Layout}
        value: NT
    library:
      type: GranularitySelection
      indices: [106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125]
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
      - type: Equal
        property: {type: Layout}
        value: NT
    library:
      type: GranularitySelection
      indices: [126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: tf32
    library:
      type: GranularitySelection
      indices: [137, 138, 139, 140, 141, 142, 143, 144, 145]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: float32
    library:
      type: GranularitySelection
      indices: [146, 147, 148, 149, 150, 151, 152, 153]
      exact: []
solutions:
- index: 0
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 317500.0}
    launch: 1.692
    tile: 0.02821
    step: 0.1392
    residents: 2
    sustained: 84820.0
    bandwidth: 2912.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 1
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 253400.0}
    launch: 2.245
    tile: 0.02528
    step: 0.196
    sustained: 78150.0
    bandwidth: 3082.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 2
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 301900.0}
    launch: 2.377
    tile: 0.02569
    step: 0.1493
    sustained: 79310.0
    bandwidth: 3078.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 3
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 515600.0}
    launch: 2.974
    tile: 0.0526
    step: 0.1908
    residents: 4
    sustained: 200500.0
    bandwidth: 3026.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 4
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 327300.0}
    launch: 2.572
    tile: 0.5377
    step: 0.1483
    residents: 2
    sustained: 281800.0
    bandwidth: 2682.0
    partials: 900.7
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 5
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 467600.0}
    launch: 1.128
    tile: 1.901
    step: 0.1887
    sustained: 184900.0
    bandwidth: 2511.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 6
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 661300.0}
    launch: 2.716
    tile: 0.05672
    step: 0.3634
    residents: 2
    sustained: 328000.0
    bandwidth: 2815.0
    partials: 843.6
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 7
  solution: {block_m: 32, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 353900.0}
    launch: 1.14
    tile: 0.1125
    step: 0.4226
    residents: 3
    sustained: 193900.0
    bandwidth: 2697.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 8
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 524200.0}
    launch: 1.898
    tile: 0.1105
    step: 0.4801
    residents: 2
    sustained: 318000.0
    bandwidth: 2497.0
    partials: 1675.0
- index: 9
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 708800.0}
    launch: 2.446
    tile: 0.1204
    step: 0.1183
    sustained: 265700.0
    bandwidth: 2495.0
    partials: 1675.0
- index: 10
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 456700.0}
    launch: 2.181
    tile: 1.992
    step: 0.115
    sustained: 294600.0
    bandwidth: 2397.0
    partials: 2508.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 11
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 849500.0}
    launch: 4.021
    tile: 1.933
    step: 0.1345
    sustained: 521600.0
    bandwidth: 2785.0
    partials: 1802.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 12
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 513700.0}
    launch: 1.681
    tile: 0.8555
    step: 0.1895
    residents: 2
    sustained: 450500.0
    bandwidth: 2247.0
    partials: 1675.0
- index: 13
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 847000.0}
    launch: 1.533
    tile: 2.102
    step: 0.4718
    residents: 2
    sustained: 630500.0
    bandwidth: 2611.0
    partials: 1675.0
- index: 14
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 1396000.0}
    launch: 2.715
    tile: 1.795
    step: 0.2481
    sustained: 617800.0
    bandwidth: 2263.0
    partials: 1675.0
- index: 15
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1205000.0}
    launch: 1.167
    tile: 3.116
    step: 0.2161
    sustained: 571200.0
    bandwidth: 2090.0
    partials: 1675.0
- index: 16
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 947700.0}
    launch: 1.54
    tile: 3.888
    step: 0.1608
    sustained: 868700.0
    bandwidth: 2396.0
    partials: 1675.0
- index: 17
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 1040000.0}
    launch: 2.441
    tile: 4.837
    step: 0.1819
    sustained: 802400.0
    bandwidth: 2425.0
    partials: 1675.0
- index: 18
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 221100.0}
    launch: 1.314
    tile: 0.4794
    step: 0.2421
    residents: 5
    sustained: 117900.0
    bandwidth: 2847.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 19
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 169700.0}
    launch: 1.28
    tile: 0.7098
    step: 0.1118
    residents: 2
    sustained: 137900.0
    bandwidth: 2868.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 20
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 209300.0}
    launch: 3.06
    tile: 0.03311
    step: 0.1319
    residents: 2
    sustained: 395600.0
    bandwidth: 2950.0
    partials: 1218.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 21
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 485900.0}
    launch: 3.165
    tile: 0.02576
    step: 0.2167
    residents: 2
    sustained: 240200.0
    bandwidth: 3038.0
    partials: 1534.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 22
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 322100.0}
    launch: 2.013
    tile: 0.01771
    step: 0.3106
    sustained: 119700.0
    bandwidth: 2852.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 23
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 421100.0}
    launch: 2.206
    tile: 0.03061
    step: 0.2041
    residents: 2
    sustained: 229300.0
    bandwidth: 2907.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 24
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 544600.0}
    launch: 3.176
    tile: 0.04391
    step: 0.3133
    residents: 2
    sustained: 368700.0
    bandwidth: 3033.0
    partials: 2048.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 25
  solution: {block_m: 32, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 575000.0}
    launch: 2.19
    tile: 0.03207
    step: 0.2882
    sustained: 196100.0
    bandwidth: 2828.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 26
  solution: {block_m: 32, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 562200.0}
    launch: 1.726
    tile: 0.1464
    step: 0.4027
    residents: 3
    sustained: 299500.0
    bandwidth: 2761.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 27
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1262000.0}
    launch: 2.352
    tile: 0.04874
    step: 0.1974
    sustained: 314600.0
    bandwidth: 2735.0
    partials: 1675.0
- index: 28
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 595300.0}
    launch: 2.571
    tile: 1.244
    step: 0.1744
    sustained: 413700.0
    bandwidth: 2593.0
    partials: 2282.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 29
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 909200.0}
    launch: 2.134
    tile: 0.4383
    step: 0.09378
    sustained: 480400.0
    bandwidth: 2824.0
    partials: 1675.0
- index: 30
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 667400.0}
    launch: 2.522
    tile: 1.64
    step: 0.09512
    sustained: 647900.0
    bandwidth: 2596.0
    partials: 2540.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 31
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 884800.0}
    launch: 2.176
    tile: 0.9751
    step: 0.1257
    sustained: 626100.0
    bandwidth: 2822.0
    partials: 1675.0
- index: 32
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1139000.0}
    launch: 2.381
    tile: 1.14
    step: 0.2837
    sustained: 797700.0
    bandwidth: 2822.0
    partials: 1675.0
- index: 33
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 882900.0}
    launch: 2.085
    tile: 0.3766
    step: 0.1026
    sustained: 397300.0
    bandwidth: 2854.0
    partials: 1675.0
- index: 34
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1534000.0}
    launch: 2.189
    tile: 1.067
    step: 0.3153
    sustained: 715100.0
    bandwidth: 2761.0
    partials: 1675.0
- index: 35
  solution: {block_m: 128, block_n: 160, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 918100.0}
    launch: 2.762
    tile: 0.2334
    step: 0.3371
    sustained: 772400.0
    bandwidth: 2792.0
    partials: 1675.0
- index: 36
  solution: {block_m: 128, block_n: 192, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 989200.0}
    launch: 2.918
    tile: 0.2945
    step: 0.3303
    sustained: 858100.0
    bandwidth: 2760.0
    partials: 1675.0
- index: 37
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 1023000.0}
    launch: 1.697
    tile: 2.503
    step: 0.4409
    sustained: 812600.0
    bandwidth: 2806.0
    partials: 1675.0
- index: 38
  solution: {block_m: 192, block_n: 128, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 898700.0}
    launch: 3.026
    tile: 0.1225
    step: 0.212
    sustained: 880200.0
    bandwidth: 2633.0
    partials: 1675.0
- index: 39
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 197100.0}
    launch: 1.286
    tile: 0.8781
    step: 0.09803
    residents: 2
    sustained: 149100.0
    bandwidth: 2856.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 40
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 201400.0}
    launch: 3.032
    tile: 0.02154
    step: 0.04368
    residents: 2
    sustained: 150200.0
    bandwidth: 3016.0
    partials: 1270.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 41
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 299300.0}
    launch: 2.482
    tile: 0.02463
    step: 0.1518
    sustained: 128800.0
    bandwidth: 2962.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 42
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 5, transposed: true}
  rating:
    ideals: {4096: 323600.0}
    launch: 2.113
    tile: 0.06264
    step: 0.1803
    residents: 2
    sustained: 127200.0
    bandwidth: 3047.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 43
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 311300.0}
    launch: 1.575
    tile: 0.3935
    step: 0.2332
    residents: 4
    sustained: 232100.0
    bandwidth: 2885.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 44
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 263500.0}
    launch: 1.156
    tile: 0.7683
    step: 0.1012
    residents: 2
    sustained: 291000.0
    bandwidth: 2748.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 45
  solution: {block_m: 32, block_n: 128, block_k: 64, stages: 5, transposed: true}
  rating:
    ideals: {4096: 358900.0}
    launch: 2.615
    tile: 0.9436
    step: 0.1654
    residents: 2
    sustained: 323200.0
    bandwidth: 2894.0
    partials: 2642.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 46
  solution: {block_m: 64, block_n: 16, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 219800.0}
    launch: 1.955
    tile: 0.02309
    step: 0.2193
    sustained: 90820.0
    bandwidth: 2615.0
    partials: 1675.0
- index: 47
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 349300.0}
    launch: 3.155
    tile: 0.03085
    step: 0.2028
    residents: 2
    sustained: 149900.0
    bandwidth: 3064.0
    partials: 20850.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 48
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 1088000.0}
    launch: 1.963
    tile: 0.5727
    step: 0.1653
    sustained: 471300.0
    bandwidth: 2859.0
    partials: 1675.0
- index: 49
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 939500.0}
    launch: 2.428
    tile: 1.014
    step: 0.1166
    sustained: 755900.0
    bandwidth: 2884.0
    partials: 1675.0
- index: 50
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 1154000.0}
    launch: 3.187
    tile: 2.133
    step: 0.4119
    sustained: 2066000.0
    bandwidth: 2779.0
    partials: 2423.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 51
  solution: {block_m: 64, block_n: 320, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 900000.0}
    launch: 2.355
    tile: 1.418
    step: 0.1393
    sustained: 776200.0
    bandwidth: 2855.0
    partials: 1675.0
- index: 52
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 1308000.0}
    launch: 1.457
    tile: 1.224
    step: 0.2751
    residents: 2
    sustained: 420200.0
    bandwidth: 2745.0
    partials: 1675.0
- index: 53
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 741400.0}
    launch: 1.929
    tile: 0.2979
    step: 0.09972
    sustained: 424100.0
    bandwidth: 2875.0
    partials: 1675.0
- index: 54
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 985500.0}
    launch: 2.438
    tile: 0.4927
    step: 0.1156
    sustained: 669800.0
    bandwidth: 2863.0
    partials: 1675.0
- index: 55
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 1187000.0}
    launch: 1.951
    tile: 1.219
    step: 0.2971
    sustained: 584100.0
    bandwidth: 2845.0
    partials: 1675.0
- index: 56
  solution: {block_m: 128, block_n: 192, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 936000.0}
    launch: 3.216
    tile: 0.2477
    step: 0.1904
    sustained: 819400.0
    bandwidth: 2779.0
    partials: 1675.0
- index: 57
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, warps: 8, stages: 5, load: tma}
  rating:
    ideals: {4096: 790200.0}
    launch: 1.458
    tile: 2.519
    step: 0.1577
    sustained: 583000.0
    bandwidth: 2788.0
    partials: 1675.0
- index: 58
  solution: {block_m: 128, block_n: 224, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 32}
  rating:
    ideals: {4096: 866500.0}
    launch: 1.24
    tile: 3.55
    step: 0.2041
    sustained: 693900.0
    bandwidth: 2738.0
    partials: 1675.0
- index: 59
  solution: {block_m: 192, block_n: 128, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 848900.0}
    launch: 2.765
    tile: 0.2878
    step: 0.1836
    sustained: 936800.0
    bandwidth: 2710.0
    partials: 1675.0
- index: 60
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 132400.0}
    launch: 0.9174
    tile: 0.7534
    step: 0.06667
    residents: 2
    sustained: 115600.0
    bandwidth: 2504.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 61
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 199800.0}
    launch: 3.05
    tile: 0.2806
    step: 0.07661
    residents: 2
    sustained: 117900.0
    bandwidth: 2834.0
    partials: 16980.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 62
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 132800.0}
    launch: 0.27
    tile: 0.05545
    step: 0.3968
    residents: 4
    sustained: 206000.0
    bandwidth: 2334.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 63
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 5, transposed: true}
  rating:
    ideals: {4096: 226400.0}
    launch: 3.118
    tile: 0.08403
    step: 0.1758
    residents: 2
    sustained: 164700.0
    bandwidth: 2943.0
    partials: 3544.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 64
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 163900.0}
    launch: 0.5815
    tile: 0.3224
    step: 0.2471
    residents: 4
    sustained: 493400.0
    bandwidth: 2759.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 65
  solution: {block_m: 64, block_n: 16, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 197600.0}
    launch: 0.313
    tile: 1.959
    step: 0.1456
    sustained: 89680.0
    bandwidth: 3447.0
    partials: 1675.0
- index: 66
  solution: {block_m: 64, block_n: 16, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 459000.0}
    launch: 1.354
    tile: 2.676
    step: 0.333
    sustained: 96920.0
    bandwidth: 2593.0
    partials: 12980.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 67
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 435900.0}
    launch: 1.49
    tile: 0.3217
    step: 0.1266
    sustained: 477100.0
    bandwidth: 2669.0
    partials: 1675.0
- index: 68
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 754400.0}
    launch: 4.044
    tile: 0.0554
    step: 0.2159
    residents: 2
    sustained: 319700.0
    bandwidth: 2551.0
    partials: 18150.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 69
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 809500.0}
    launch: 1.525
    tile: 1.316
    step: 0.1156
    sustained: 693200.0
    bandwidth: 2646.0
    partials: 1675.0
- index: 70
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 1017000.0}
    launch: 0.8582
    tile: 3.282
    step: 0.1162
    sustained: 676400.0
    bandwidth: 2415.0
    partials: 1675.0
- index: 71
  solution: {block_m: 64, block_n: 320, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1654000.0}
    launch: 3.119
    tile: 0.9633
    step: 0.42
    sustained: 797700.0
    bandwidth: 2794.0
    partials: 1675.0
- index: 72
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 444500.0}
    launch: 1.684
    tile: 0.4898
    step: 0.108
    residents: 2
    sustained: 596900.0
    bandwidth: 2833.0
    partials: 1675.0
- index: 73
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 833100.0}
    launch: 3.941
    tile: 0.1454
    step: 0.255
    residents: 2
    sustained: 405800.0
    bandwidth: 2825.0
    partials: 3084.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 74
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 827700.0}
    launch: 2.111
    tile: 0.3842
    step: 0.1137
    sustained: 708100.0
    bandwidth: 2837.0
    partials: 1675.0
- index: 75
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 842500.0}
    launch: 4.558
    tile: 0.211
    step: 0.146
    sustained: 600900.0
    bandwidth: 2783.0
    partials: 2356.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 76
  solution: {block_m: 128, block_n: 192, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 882500.0}
    launch: 2.595
    tile: 0.3765
    step: 0.1777
    sustained: 872400.0
    bandwidth: 2775.0
    partials: 1675.0
- index: 77
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 966300.0}
    launch: 2.188
    tile: 2.13
    step: 0.221
    sustained: 822100.0
    bandwidth: 2837.0
    partials: 1675.0
- index: 78
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 959900.0}
    launch: 2.326
    tile: 2.029
    step: 0.2146
    sustained: 828200.0
    bandwidth: 2856.0
    partials: 1675.0
- index: 79
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 900900.0}
    launch: 2.077
    tile: 3.595
    step: 0.1895
    sustained: 915500.0
    bandwidth: 2545.0
    partials: 2207.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 80
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 858200.0}
    launch: 2.404
    tile: 0.8989
    step: 0.1816
    sustained: 860600.0
    bandwidth: 2891.0
    partials: 1675.0
- index: 81
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 53900.0}
    launch: 2.113
    tile: 0.02729
    step: 1.053
    residents: 3
    sustained: 211500.0
    bandwidth: 2284.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 82
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 42260.0}
    launch: 2.759
    tile: 0.03383
    step: 0.913
    residents: 3
    sustained: 210600.0
    bandwidth: 1842.0
    partials: 3204.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 83
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 67090.0}
    launch: 1.974
    tile: 0.064
    step: 0.5182
    residents: 2
    sustained: 314000.0
    bandwidth: 6649.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 84
  solution: {block_m: 64, block_n: 32, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 79500.0}
    launch: 3.332
    tile: 0.02736
    step: 0.7834
    residents: 2
    sustained: 349400.0
    bandwidth: 1088.0
    partials: 8152.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 85
  solution: {block_m: 64, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 113600.0}
    launch: 7.359
    tile: 0.02374
    step: 0.4697
    residents: 2
    sustained: 569400.0
    bandwidth: 1805.0
    partials: 17920.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: Not
      value:
        type: Equal
        property: {type: Layout}
        value: NT
- index: 86
  solution: {block_m: 128, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 282200.0}
    launch: 2.265
    tile: 2.709
    step: 1.147
    residents: 2
    sustained: 586400.0
    bandwidth: 1860.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: Not
      value:
        type: Equal
        property: {type: Layout}
        value: NN
    - type: Not
      value:
        type: Equal
        property: {type: Layout}
        value: NT
- index: 87
  solution: {block_m: 128, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 335200.0}
    launch: 5.623
    tile: 0.1431
    step: 1.149
    residents: 2
    sustained: 246700.0
    bandwidth: 1260.0
    partials: 2435.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: Not
      value:
        type: Equal
        property: {type: Layout}
        value: NN
    - type: Not
      value:
        type: Equal
        property: {type: Layout}
        value: NT
- index: 88
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 124600.0}
    launch: 2.077
    tile: 0.1581
    step: 0.3658
    sustained: 673500.0
    bandwidth: 919.1
    partials: 1675.0
- index: 89
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 113000.0}
    launch: 3.22
    tile: 0.1867
    step: 0.3592
    sustained: 656400.0
    bandwidth: 777.1
    partials: 1530.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 90
  solution: {block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 3}
  rating:
    ideals: {4096: 158800.0}
    launch: 0.741
    tile: 0.2715
    step: 0.3511
    sustained: 206600.0
    bandwidth: 831.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: Not
      value:
        type: Equal
        property: {type: Layout}
        value: NT
- index: 91
  solution: {block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 3}
  rating:
    ideals: {4096: 197100.0}
    launch: 5.775
    tile: 0.2937
    step: 0.3521
    sustained: 219200.0
    bandwidth: 1136.0
    partials: 2150.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: Not
      value:
        type: Equal
        property: {type: Layout}
        value: NN
    - type: Not
      value:
        type: Equal
        property: {type: Layout}
        value: NT
- index: 92
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, transposed: true}
  rating:
    ideals: {4096: 590800.0}
    launch: 1.462
    tile: 0.01405
    step: 0.2537
    residents: 5
    sustained: 222200.0
    bandwidth: 2915.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 93
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 493800.0}
    launch: 1.767
    tile: 0.01361
    step: 0.1685
    residents: 2
    sustained: 213900.0
    bandwidth: 2873.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 94
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, transposed: true}
  rating:
    ideals: {4096: 467500.0}
    launch: 2.79
    tile: 0.4059
    step: 0.26
    residents: 5
    sustained: 548700.0
    bandwidth: 2779.0
    partials: 6599.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 95
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 291400.0}
    launch: 2.815
    tile: 0.37
    step: 0.1812
    residents: 2
    sustained: 599900.0
    bandwidth: 2768.0
    partials: 5153.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 96
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, transposed: true}
  rating:
    ideals: {4096: 527200.0}
    launch: 1.583
    tile: 0.02148
    step: 0.2271
    residents: 4
    sustained: 448400.0
    bandwidth: 2776.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 97
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 615200.0}
    launch: 1.752
    tile: 0.02799
    step: 0.1843
    residents: 2
    sustained: 364800.0
    bandwidth: 2692.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 98
  solution: {block_m: 32, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 954200.0}
    launch: 2.069
    tile: 0.02656
    step: 0.3909
    residents: 2
    sustained: 452800.0
    bandwidth: 2688.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 99
  solution: {block_m: 32, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 802800.0}
    launch: 3.498
    tile: 0.03965
    step: 0.4011
    residents: 2
    sustained: 1091000.0
    bandwidth: 3106.0
    partials: 2241.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 100
  solution: {block_m: 64, block_n: 32, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 585400.0}
    launch: 1.926
    tile: 0.03198
    step: 0.428
    residents: 2
    sustained: 534500.0
    bandwidth: 1847.0
    partials: 1675.0
- index: 101
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 930500.0}
    launch: 0.835
    tile: 1.906
    step: 0.09279
    sustained: 1131000.0
    bandwidth: 2605.0
    partials: 1675.0
- index: 102
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 1878000.0}
    launch: 0.8431
    tile: 2.012
    step: 0.7842
    residents: 2
    sustained: 1478000.0
    bandwidth: 2439.0
    partials: 1675.0
- index: 103
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 1049000.0}
    launch: 2.454
    tile: 0.4046
    step: 0.1686
    sustained: 1876000.0
    bandwidth: 2747.0
    partials: 1675.0
- index: 104
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 1908000.0}
    launch: 3.479
    tile: 0.1952
    step: 0.8459
    residents: 2
    sustained: 1357000.0
    bandwidth: 2337.0
    partials: 2303.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 105
  solution: {block_m: 128, block_n: 192, block_k: 128, group_m: 16, warps: 8, stages: 5, load: tma}
  rating:
    ideals: {4096: 1165000.0}
    launch: 2.254
    tile: 2.568
    step: 0.1732
    sustained: 1403000.0
    bandwidth: 2884.0
    partials: 2067.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 106
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, transposed: true}
  rating:
    ideals: {4096: 460300.0}
    launch: 1.539
    tile: 0.01334
    step: 0.2069
    residents: 5
    sustained: 203500.0
    bandwidth: 2815.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 107
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 417500.0}
    launch: 1.706
    tile: 0.01293
    step: 0.1122
    residents: 2
    sustained: 226700.0
    bandwidth: 2893.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 108
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 666500.0}
    launch: 2.71
    tile: 0.01412
    step: 0.138
    residents: 2
    sustained: 315000.0
    bandwidth: 2820.0
    partials: 1098.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 109
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 579600.0}
    launch: 1.981
    tile: 0.01289
    step: 0.1919
    residents: 2
    sustained: 259100.0
    bandwidth: 2889.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 110
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 775100.0}
    launch: 2.68
    tile: 0.05549
    step: 0.1459
    residents: 2
    sustained: 1037000.0
    bandwidth: 2974.0
    partials: 1143.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 111
  solution: {block_m: 32, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 520000.0}
    launch: 2.192
    tile: 0.02561
    step: 0.1255
    residents: 2
    sustained: 538400.0
    bandwidth: 2953.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 112
  solution: {block_m: 32, block_n: 128, block_k: 128, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 576600.0}
    launch: 1.964
    tile: 0.05399
    step: 0.3594
    residents: 3
    sustained: 767100.0
    bandwidth: 2894.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 113
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1507000.0}
    launch: 2.275
    tile: 0.0309
    step: 0.1784
    sustained: 676100.0
    bandwidth: 2816.0
    partials: 1675.0
- index: 114
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 950300.0}
    launch: 3.004
    tile: 0.08331
    step: 0.4682
    residents: 2
    sustained: 1200000.0
    bandwidth: 2557.0
    partials: 11000.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 115
  solution: {block_m: 64, block_n: 96, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1755000.0}
    launch: 2.811
    tile: 0.05156
    step: 0.1121
    sustained: 786700.0
    bandwidth: 2963.0
    partials: 1675.0
- index: 116
  solution: {block_m: 64, block_n: 192, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2357000.0}
    launch: 2.076
    tile: 1.514
    step: 0.236
    sustained: 1183000.0
    bandwidth: 2815.0
    partials: 1675.0
- index: 117
  solution: {block_m: 64, block_n: 320, block_k: 128, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1800000.0}
    launch: 2.383
    tile: 1.471
    step: 0.1584
    sustained: 1579000.0
    bandwidth: 2653.0
    partials: 1675.0
- index: 118
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 1004000.0}
    launch: 1.383
    tile: 0.7059
    step: 0.1433
    residents: 2
    sustained: 852100.0
    bandwidth: 3491.0
    partials: 1675.0
- index: 119
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 2137000.0}
    launch: 1.725
    tile: 1.406
    step: 0.4689
    residents: 2
    sustained: 1187000.0
    bandwidth: 2859.0
    partials: 1675.0
- index: 120
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1621000.0}
    launch: 1.061
    tile: 2.793
    step: 0.1185
    sustained: 2400000.0
    bandwidth: 2315.0
    partials: 2267.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 121
  solution: {block_m: 128, block_n: 192, block_k: 128, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1758000.0}
    launch: 2.508
    tile: 0.9998
    step: 0.1878
    sustained: 1713000.0
    bandwidth: 2799.0
    partials: 1675.0
- index: 122
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 1783000.0}
    launch: 1.871
    tile: 1.854
    step: 0.2047
    sustained: 1575000.0
    bandwidth: 2706.0
    partials: 1675.0
- index: 123
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 1891000.0}
    launch: 1.021
    tile: 3.762
    step: 0.2633
    sustained: 1570000.0
    bandwidth: 2399.0
    partials: 1829.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 124
  solution: {block_m: 192, block_n: 128, block_k: 128, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1791000.0}
    launch: 2.866
    tile: 0.8961
    step: 0.1701
    sustained: 1673000.0
    bandwidth: 2546.0
    partials: 1675.0
- index: 125
  solution: {block_m: 192, block_n: 128, block_k: 128, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1736000.0}
    launch: 2.66
    tile: 0.6434
    step: 0.1967
    sustained: 1664000.0
    bandwidth: 2615.0
    partials: 1675.0
- index: 126
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 16, stages: 7, load: tma}
  rating:
    ideals: {4096: 31530.0}
    launch: 2.907
    tile: 0.01326
    step: 0.2714
    residents: 4
    sustained: 71740.0
    bandwidth: 1622.0
    partials: 1124.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 127
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 179000.0}
    launch: 3.145
    tile: 0.05578
    step: 0.2191
    residents: 2
    sustained: 90730.0
    bandwidth: 2934.0
    partials: 3764.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 128
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 135600.0}
    launch: 2.363
    tile: 1.414
    step: 0.2797
    sustained: 71570.0
    bandwidth: 2769.0
    partials: 2531.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 129
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 183700.0}
    launch: 2.187
    tile: 1.891
    step: 0.1398
    sustained: 66540.0
    bandwidth: 2906.0
    partials: 2822.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 130
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 148900.0}
    launch: 1.138
    tile: 0.101
    step: 0.1588
    sustained: 120900.0
    bandwidth: 3054.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 131
  solution: {block_m: 64, block_n: 16, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 101400.0}
    launch: 1.894
    tile: 1.657
    step: 0.1616
    sustained: 69330.0
    bandwidth: 2578.0
    partials: 4521.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 132
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 272100.0}
    launch: 0.8243
    tile: 0.3026
    step: 0.4824
    residents: 2
    sustained: 172400.0
    bandwidth: 3085.0
    partials: 1675.0
- index: 133
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 276000.0}
    launch: 2.807
    tile: 0.7994
    step: 0.1198
    sustained: 485800.0
    bandwidth: 2858.0
    partials: 1619.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 134
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 487300.0}
    launch: 3.642
    tile: 0.9638
    step: 0.08009
    sustained: 332900.0
    bandwidth: 2862.0
    partials: 2393.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 135
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 426100.0}
    launch: 1.288
    tile: 2.199
    step: 0.1522
    sustained: 355800.0
    bandwidth: 2637.0
    partials: 1675.0
- index: 136
  solution: {block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 467700.0}
    launch: 1.896
    tile: 4.669
    step: 0.2036
    sustained: 544700.0
    bandwidth: 2818.0
    partials: 1675.0
- index: 137
  solution: {block_m: 16, block_n: 32, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 42580.0}
    launch: 1.434
    tile: 0.02696
    step: 0.3976
    residents: 9
    sustained: 90900.0
    bandwidth: 2437.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 138
  solution: {block_m: 16, block_n: 32, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 114800.0}
    launch: 2.967
    tile: 0.02614
    step: 0.3478
    residents: 9
    sustained: 36350.0
    bandwidth: 2351.0
    partials: 4597.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 139
  solution: {block_m: 32, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 111400.0}
    launch: 1.065
    tile: 0.1071
    step: 0.4269
    residents: 9
    sustained: 162400.0
    bandwidth: 2205.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 140
  solution: {block_m: 32, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 86540.0}
    launch: 2.681
    tile: 0.5551
    step: 0.3856
    residents: 8
    sustained: 65900.0
    bandwidth: 2702.0
    partials: 2491.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 141
  solution: {block_m: 64, block_n: 32, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 56160.0}
    launch: 0.38
    tile: 0.06704
    step: 0.686
    residents: 6
    sustained: 123700.0
    bandwidth: 1011.0
    partials: 1675.0
- index: 142
  solution: {block_m: 64, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 38030.0}
    launch: 1.306
    tile: 1.263
    step: 0.9631
    residents: 4
    sustained: 205400.0
    bandwidth: 3729.0
    partials: 954.4
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 143
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 505200.0}
    launch: 1.814
    tile: 40.8
    step: 1.703
    residents: 2
    sustained: 60140.0
    bandwidth: 487.6
    partials: 1675.0
- index: 144
  solution: {block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 138100.0}
    launch: 2.459
    tile: 35.79
    step: 0.3488
    sustained: 64860.0
    bandwidth: 2773.0
    partials: 1675.0
- index: 145
  solution: {block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 106300.0}
    launch: 9.021
    tile: 6.334
    step: 0.3491
    sustained: 75150.0
    bandwidth: 4027.0
    partials: 2830.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 146
  solution: {block_m: 16, block_n: 32, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 20470.0}
    launch: 0.4277
    tile: 1.364
    step: 0.7562
    residents: 9
    sustained: 77660.0
    bandwidth: 5615.0
    partials: 87.69
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 147
  solution: {block_m: 16, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 28610.0}
    launch: 4.956
    tile: 0.05945
    step: 0.9438
    residents: 9
    sustained: 67810.0
    bandwidth: 1578.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 148
  solution: {block_m: 64, block_n: 128, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 67290.0}
    launch: 0.9167
    tile: 0.2673
    step: 5.123
    residents: 3
    sustained: 112800.0
    bandwidth: 6171.0
    partials: 1675.0
- index: 149
  solution: {block_m: 64, block_n: 128, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 57640.0}
    launch: 5.099
    tile: 0.4246
    step: 3.625
    residents: 3
    sustained: 31230.0
    bandwidth: 5140.0
    partials: 825.3
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 150
  solution: {block_m: 128, block_n: 128, block_k: 16, warps: 8, stages: 3}
  rating:
    ideals: {4096: 36070.0}
    launch: 3.72
    tile: 0.5391
    step: 0.3507
    sustained: 163600.0
    bandwidth: 3319.0
    partials: 776.3
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 151
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 52970.0}
    launch: 12.63
    tile: 54.3
    step: 0.3484
    sustained: 160900.0
    bandwidth: 3093.0
    partials: 1675.0
- index: 152
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 37820.0}
    launch: 6.231
    tile: 0.4877
    step: 0.3501
    sustained: 182100.0
    bandwidth: 3029.0
    partials: 885.6
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 153
  solution: {block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 49190.0}
    launch: 3.52
    tile: 1.814
    step: 0.35
    sustained: 90340.0
    bandwidth: 2680.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: Not
      value:
        type: Equal
        property: {type: Layout}
        value: NN
    - type: Not
      value:
        type: Equal
        property: {type: Layout}
        value: NT
