version: 1
target: sm90
measured: true
origin: fitted to 4184 problems on NVIDIA H100 80GB HBM3
provenance: {device: NVIDIA H100 80GB HBM3, torch: 2.11.0+cu130, triton: 3.6.0}
speedups:
  float32 NT: {1: 0.59, 17: 0.71, 65: 0.61, 257: 0.27, 1025: 0.49}
  float32 other: {1: 0.98, 17: 1.13, 65: 0.99, 1025: 0.97}
  fp8 NT: {1: 2.01, 17: 1.6, 65: 1.32, 257: 1.26, 1025: 1.05, 4097: 1.04}
  fp8_fast NT: {1: 1.22, 17: 1.32, 65: 1.25, 257: 1.1, 1025: 1.02, 4097: 1.04}
  half NN: {1: 1.2, 17: 1.17, 65: 1.09, 257: 1.0, 1025: 1.0, 4097: 1.03}
  half NT: {1: 1.17, 17: 1.13, 65: 1.05, 257: 1.01, 1025: 1.0, 4097: 1.02}
  half TN: {1: 1.18, 17: 1.15, 65: 1.13, 257: 1.02, 1025: 0.99, 4097: 1.01}
  half grouped: {1: 1.46, 17: 1.29, 65: 1.29, 257: 1.23, 1025: 1.08}
  half portable: {1: 0.86, 17: 1.02, 257: 0.79, 1025: 0.81, 4097: 0.88}
  half short: {1: 1.42, 17: 1.32, 65: 1.21, 257: 1.13, 1025: 1.07, 4097: 1.11}
  half short unaligned output: {1: 2.04, 17: 2.06, 65: 2.04, 257: 2.07, 1025: 2.09}
  half unaligned: {1: 1.2, 17: 1.3, 65: 1.0, 257: 0.97, 1025: 1.13, 4097: 1.04}
  half unaligned output: {1: 2.2, 17: 3.37, 65: 3.19, 257: 5.25, 1025: 4.8, 4097: 6.19}
  int8 NT: {17: 1.73, 65: 1.75, 1025: 1.65, 4097: 1.69}
  tf32 NT: {1: 0.75, 17: 1.31, 65: 1.36, 1025: 0.95, 4097: 0.94}
  tf32 other: {1: 1.22, 17: 1.41, 65: 0.48, 1025: 0.28}
library:
  type: Problem
  rows:
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: float32 NT
    library:
      type: GranularitySelection
      indices: [0, 1, 2, 3, 4, 5]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: float32 other
    library:
      type: GranularitySelection
      indices: [6, 7, 8, 9, 10, 11]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: fp8 NT
    library:
      type: GranularitySelection
      indices: [12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: fp8_block NT
    library:
      type: GranularitySelection
      indices: [31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: fp8_fast NT
    library:
      type: GranularitySelection
      indices: [45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NN
    library:
      type: GranularitySelection
      indices: [64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90,
        91, 92, 93, 94, 95, 96, 97]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NT
    library:
      type: GranularitySelection
      indices: [98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119,
        120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half TN
    library:
      type: GranularitySelection
      indices: [132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 153,
        154, 155, 156, 157, 158, 159, 160, 161, 162]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half grouped
    library:
      type: GranularitySelection
      indices: [163, 164, 165, 166, 167, 168, 169, 170]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half portable
    library:
      type: GranularitySelection
      indices: [171, 172, 173, 174, 175, 176, 177, 178, 179, 180]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half short
    library:
      type: GranularitySelection
      indices: [181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half short unaligned output
    library:
      type: GranularitySelection
      indices: [192, 193, 194, 195, 196, 197, 198, 199]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half unaligned
    library:
      type: GranularitySelection
      indices: [200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half unaligned output
    library:
      type: GranularitySelection
      indices: [214, 215, 216, 217, 218, 219, 220, 221, 222, 223, 224, 225, 226, 227, 228]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: int8 NT
    library:
      type: GranularitySelection
      indices: [229, 230, 231, 232, 233, 234, 235, 236, 237, 238, 239, 240, 241, 242, 243]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: tf32 NT
    library:
      type: GranularitySelection
      indices: [244, 245, 246, 247, 248, 249, 250, 251, 252]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: tf32 other
    library:
      type: GranularitySelection
      indices: [253, 254, 255, 256, 257, 258]
      exact: []
solutions:
- index: 0
  solution: {block_m: 16, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 7292.0}
    launch: 3.258
    tile: 0.05413
    instruction: 0.0067
    step: 0.7205
    residents: 7
    sustained: 50160.0
    bandwidth: 3232.0
    misses: 0.3
    partials: 1675.0
    overlap: 2.63
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 192
- index: 1
  solution: {block_m: 64, block_n: 64, block_k: 16, stages: 3}
  rating:
    ideals: {4096: 12910.0}
    launch: 3.263
    tile: 0.179
    instruction: 0.0269
    step: 0.3794
    residents: 4
    sustained: 64920.0
    bandwidth: 2709.0
    misses: 0.3
    partials: 2887.0
    overlap: 3.662
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1024
- index: 2
  solution: {block_m: 64, block_n: 128, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 37640.0}
    launch: 2.585
    tile: 0.4521
    instruction: 0.0538
    step: 4.885
    residents: 2
    sustained: 98580.0
    bandwidth: 1461.0
    misses: 0.2839
    partials: 1651.0
    overlap: 2.305
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 3
  solution: {block_m: 128, block_n: 128, block_k: 16, warps: 8, stages: 3}
  rating:
    ideals: {4096: 22240.0}
    launch: 2.469
    tile: 0.8313
    instruction: 0.1076
    step: 0.3501
    sustained: 62110.0
    bandwidth: 2529.0
    misses: 0.2998
    partials: 1879.0
    overlap: 3.012
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 4
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 22580.0}
    launch: 3.281
    tile: 0.8645
    instruction: 0.1076
    step: 0.35
    sustained: 72310.0
    bandwidth: 2683.0
    misses: 0.3
    partials: 1675.0
    overlap: 4.075
- index: 5
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 23330.0}
    launch: 2.732
    tile: 1.202
    instruction: 0.1076
    step: 0.35
    sustained: 69290.0
    bandwidth: 2616.0
    misses: 0.3
    partials: 2243.0
    overlap: 3.65
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 6
  solution: {block_m: 16, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 36160.0}
    launch: 2.801
    tile: 0.05428
    instruction: 0.0067
    step: 0.6223
    residents: 9
    sustained: 72980.0
    bandwidth: 4467.0
    misses: 0.3
    partials: 1675.0
    overlap: 1.904
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 240
- index: 7
  solution: {block_m: 16, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 25700.0}
    launch: 2.166
    tile: 0.05206
    instruction: 0.0067
    step: 0.413
    residents: 9
    sustained: 53950.0
    bandwidth: 2732.0
    misses: 0.2964
    partials: 1024.0
    overlap: 2.653
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 8
  solution: {block_m: 32, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 37390.0}
    launch: 2.216
    tile: 0.09133
    instruction: 0.0134
    step: 0.6912
    residents: 7
    sustained: 26380.0
    bandwidth: 4393.0
    misses: 0.2992
    partials: 713.8
    overlap: 3.341
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 9
  solution: {block_m: 64, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 48420.0}
    launch: 3.127
    tile: 0.1982
    instruction: 0.0269
    step: 0.5636
    residents: 5
    sustained: 114800.0
    bandwidth: 2476.0
    misses: 0.3
    partials: 1675.0
    overlap: 3.019
- index: 10
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 48510.0}
    launch: 2.834
    tile: 0.9783
    instruction: 0.1076
    step: 0.3498
    residents: 2
    sustained: 83520.0
    bandwidth: 2686.0
    misses: 0.3
    partials: 1675.0
    overlap: 4.48
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 11
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 48360.0}
    launch: 3.315
    tile: 0.7401
    instruction: 0.1076
    step: 0.35
    sustained: 72620.0
    bandwidth: 2697.0
    misses: 0.2991
    partials: 3446.0
    overlap: 4.069
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 12
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 327200.0}
    launch: 2.073
    tile: 0.01433
    instruction: 0.008409
    step: 0.1044
    residents: 2
    sustained: 766400.0
    bandwidth: 3308.0
    misses: 0.2988
    partials: 1675.0
    overlap: 1.648
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 320
- index: 13
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 222600.0}
    launch: 2.886
    tile: 0.01306
    instruction: 0.0067
    step: 0.2396
    residents: 2
    sustained: 424800.0
    bandwidth: 2550.0
    misses: 0.2668
    partials: 1457.0
    overlap: 8.724
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 206
- index: 14
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 449800.0}
    launch: 2.587
    tile: 0.01314
    instruction: 0.006856
    step: 0.3242
    overhang: 0.007596
    residents: 2
    sustained: 373400.0
    bandwidth: 3138.0
    misses: 0.2874
    partials: 1675.0
    overlap: 2.344
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 206
- index: 15
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 735800.0}
    launch: 2.955
    tile: 0.02741
    instruction: 0.0134
    step: 0.2629
    residents: 2
    sustained: 1132000.0
    bandwidth: 2533.0
    misses: 0.2991
    partials: 1305.0
    overlap: 3.584
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 768
- index: 16
  solution: {block_m: 32, block_n: 64, block_k: 512, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 381800.0}
    launch: 2.812
    tile: 0.02519
    instruction: 0.0118
    step: 0.2298
    overhang: 0.001975
    sustained: 570300.0
    bandwidth: 3168.0
    misses: 0.3126
    partials: 1675.0
    overlap: 2.43
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 768
- index: 17
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 952100.0}
    launch: 2.059
    tile: 0.136
    instruction: 0.2043
    step: 0.07497
    overhang: 0.001438
    sustained: 973400.0
    bandwidth: 2808.0
    misses: 0.2331
    partials: 1675.0
    overlap: 4.342
- index: 18
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 921700.0}
    launch: 2.512
    tile: 0.04335
    instruction: 0.1195
    step: 0.07808
    overhang: 0.001546
    sustained: 928400.0
    bandwidth: 2853.0
    misses: 0.2537
    partials: 1675.0
    overlap: 4.5
- index: 19
  solution: {block_m: 96, block_n: 128, block_k: 128, group_m: 16, stages: 7, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1133000.0}
    launch: 2.959
    tile: 0.2036
    instruction: 0.2531
    step: 0.1674
    overhang: 0.003389
    sustained: 1025000.0
    bandwidth: 2730.0
    misses: 0.2489
    partials: 1675.0
    overlap: 6.481
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 20
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1908000.0}
    launch: 2.081
    tile: 0.1452
    instruction: 0.1857
    step: 0.07616
    overhang: 0.001392
    sustained: 1615000.0
    bandwidth: 5635.0
    misses: 0.3253
    partials: 1675.0
    overlap: 1.391
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 21
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1732000.0}
    launch: 2.346
    tile: 1.716
    instruction: 0.1285
    step: 0.1654
    overhang: 0.003308
    sustained: 1359000.0
    bandwidth: 2633.0
    misses: 0.2943
    partials: 1675.0
    overlap: 5.254
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 22
  solution: {block_m: 128, block_n: 160, block_k: 128, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1451000.0}
    launch: 2.303
    tile: 2.149
    instruction: 0.1596
    step: 0.2697
    overhang: 0.006051
    sustained: 1458000.0
    bandwidth: 2568.0
    misses: 0.3626
    partials: 1675.0
    overlap: 4.248
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 23
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1556000.0}
    launch: 2.669
    tile: 1.897
    instruction: 0.2151
    step: 0.1965
    overhang: 0.001988
    sustained: 1731000.0
    bandwidth: 2479.0
    misses: 0.284
    partials: 1675.0
    overlap: 5.633
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 24
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1700000.0}
    launch: 6.673
    tile: 1.86
    instruction: 0.2129
    step: 0.1256
    overhang: 0.0008478
    sustained: 2166000.0
    bandwidth: 2855.0
    misses: 0.439
    partials: 2405.0
    overlap: 2.92
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 25
  solution: {block_m: 128, block_n: 288, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1380000.0}
    launch: 3.119
    tile: 2.543
    instruction: 0.2599
    step: 0.1999
    overhang: 0.002
    sustained: 1864000.0
    bandwidth: 2224.0
    misses: 0.3533
    partials: 1675.0
    overlap: 5.425
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 26
  solution: {block_m: 144, block_n: 128, block_k: 128, group_m: 14, stages: 6, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1392000.0}
    launch: 2.593
    tile: 1.717
    instruction: 0.1411
    step: 0.2576
    overhang: 0.002161
    sustained: 1313000.0
    bandwidth: 2713.0
    misses: 0.2965
    partials: 1675.0
    overlap: 4.775
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 27
  solution: {block_m: 192, block_n: 128, block_k: 128, group_m: 10, stages: 5, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1565000.0}
    launch: 2.501
    tile: 1.867
    instruction: 0.179
    step: 0.1745
    overhang: 0.001781
    sustained: 1525000.0
    bandwidth: 2668.0
    misses: 0.3044
    partials: 1675.0
    overlap: 4.363
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 28
  solution: {block_m: 256, block_n: 128, block_k: 128, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 1898000.0}
    launch: 2.713
    tile: 1.913
    instruction: 0.2159
    step: 0.3071
    overhang: 0.003641
    sustained: 2285000.0
    bandwidth: 4627.0
    misses: 0.3423
    partials: 1675.0
    overlap: 2.277
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 29
  solution: {block_m: 272, block_n: 128, block_k: 128, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1394000.0}
    launch: 1.969
    tile: 2.347
    instruction: 0.2432
    step: 0.2413
    overhang: 0.00353
    sustained: 1850000.0
    bandwidth: 3087.0
    misses: 0.3016
    partials: 1675.0
    overlap: 4.295
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 30
  solution: {block_m: 272, block_n: 128, block_k: 128, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1968000.0}
    launch: 6.36
    tile: 2.49
    instruction: 0.249
    step: 0.1913
    overhang: 0.001567
    sustained: 1770000.0
    bandwidth: 3345.0
    misses: 0.3171
    partials: 2375.0
    overlap: 2.31
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 106
- index: 31
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, transposed: true}
  rating:
    ideals: {4096: 300700.0}
    launch: 1.208
    tile: 0.01299
    instruction: 0.006688
    step: 0.2932
    residents: 5
    sustained: 445600.0
    bandwidth: 3224.0
    misses: 0.3011
    partials: 1675.0
    overlap: 2.087
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 32
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 306200.0}
    launch: 1.812
    tile: 0.01301
    instruction: 0.006708
    step: 0.2469
    overhang: 0.001377
    residents: 4
    sustained: 476300.0
    bandwidth: 2861.0
    misses: 0.3011
    partials: 1675.0
    overlap: 3.209
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 33
  solution: {block_m: 16, block_n: 128, block_k: 128, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 539500.0}
    launch: 2.799
    tile: 0.02575
    instruction: 0.0134
    step: 0.5089
    overhang: 0.0006105
    residents: 4
    sustained: 620500.0
    bandwidth: 2992.0
    misses: 0.2537
    partials: 2820.0
    overlap: 2.863
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 34
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 481300.0}
    launch: 1.747
    tile: 0.02649
    instruction: 0.01291
    step: 0.2576
    overhang: 0.001324
    residents: 4
    sustained: 783400.0
    bandwidth: 4144.0
    misses: 0.3002
    partials: 1675.0
    overlap: 2.053
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 35
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 1097000.0}
    launch: 1.736
    tile: 0.05262
    instruction: 0.02559
    step: 0.3787
    overhang: 0.001287
    residents: 4
    sustained: 556500.0
    bandwidth: 2776.0
    misses: 0.2984
    partials: 1675.0
    overlap: 3.961
- index: 36
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 918100.0}
    launch: 2.199
    tile: 0.05994
    instruction: 0.03374
    step: 0.07136
    overhang: 0.001058
    sustained: 940500.0
    bandwidth: 2999.0
    misses: 0.2918
    partials: 1675.0
    overlap: 2.349
- index: 37
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 957600.0}
    launch: 2.694
    tile: 0.04993
    instruction: 0.0269
    step: 0.3959
    overhang: 0.0009179
    residents: 4
    sustained: 1382000.0
    bandwidth: 3113.0
    misses: 0.3074
    partials: 2093.0
    overlap: 2.05
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1744
- index: 38
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 906700.0}
    launch: 1.822
    tile: 0.1049
    instruction: 0.05111
    step: 0.2656
    overhang: 0.0009838
    residents: 2
    sustained: 993700.0
    bandwidth: 2884.0
    misses: 0.292
    partials: 1675.0
    overlap: 3.17
- index: 39
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 1096000.0}
    launch: 2.342
    tile: 0.09584
    instruction: 0.04372
    step: 0.06908
    overhang: 0.0008739
    sustained: 1584000.0
    bandwidth: 3140.0
    misses: 0.2826
    partials: 1675.0
    overlap: 2.181
- index: 40
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 1088000.0}
    launch: 3.317
    tile: 0.09064
    instruction: 0.0538
    step: 0.448
    overhang: 0.0005376
    residents: 2
    sustained: 1137000.0
    bandwidth: 2930.0
    misses: 0.4068
    partials: 2230.0
    overlap: 3.227
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1744
- index: 41
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1249000.0}
    launch: 2.281
    tile: 0.06496
    instruction: 0.02486
    step: 0.09307
    overhang: 0.001518
    sustained: 737800.0
    bandwidth: 3321.0
    misses: 0.295
    partials: 1675.0
    overlap: 3.737
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 42
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1827000.0}
    launch: 2.715
    tile: 0.1863
    instruction: 0.0836
    step: 0.1481
    overhang: 0.001436
    sustained: 1172000.0
    bandwidth: 2839.0
    misses: 0.3091
    partials: 1675.0
    overlap: 3.161
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 43
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1707000.0}
    launch: 2.798
    tile: 0.4244
    instruction: 0.2097
    step: 0.1429
    overhang: 0.0009861
    sustained: 1596000.0
    bandwidth: 2855.0
    misses: 0.3098
    partials: 1675.0
    overlap: 2.629
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 44
  solution: {block_m: 256, block_n: 128, block_k: 128, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1613000.0}
    launch: 2.66
    tile: 0.4291
    instruction: 0.2143
    step: 0.2126
    overhang: 0.001295
    sustained: 1237000.0
    bandwidth: 2152.0
    misses: 0.3015
    partials: 1675.0
    overlap: 4.038
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 52
- index: 45
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 459800.0}
    launch: 2.895
    tile: 0.01284
    instruction: 0.0067
    step: 0.2933
    overhang: 0.00201
    residents: 2
    sustained: 370900.0
    bandwidth: 2998.0
    misses: 0.2677
    partials: 2345.0
    overlap: 5.639
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 112
- index: 46
  solution: {block_m: 16, block_n: 64, block_k: 512, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 499300.0}
    launch: 1.792
    tile: 0.01309
    instruction: 0.0067
    step: 0.1415
    overhang: 0.001872
    sustained: 360100.0
    bandwidth: 3093.0
    misses: 0.2201
    partials: 1675.0
    overlap: 3.449
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 240
- index: 47
  solution: {block_m: 32, block_n: 128, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 985900.0}
    launch: 1.906
    tile: 0.05202
    instruction: 0.0269
    step: 0.1647
    overhang: 0.002104
    sustained: 967600.0
    bandwidth: 2989.0
    misses: 0.3079
    partials: 1675.0
    overlap: 3.835
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 48
  solution: {block_m: 64, block_n: 16, block_k: 512, group_m: 16, stages: 5, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 682700.0}
    launch: 2.126
    tile: 0.01276
    instruction: 0.0067
    step: 0.143
    overhang: 0.001947
    sustained: 328600.0
    bandwidth: 1706.0
    misses: 0.3029
    partials: 1675.0
    overlap: 6.414
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 320
- index: 49
  solution: {block_m: 64, block_n: 64, block_k: 256, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 1315000.0}
    launch: 2.185
    tile: 0.05266
    instruction: 0.0269
    step: 0.13
    overhang: 0.002
    sustained: 1224000.0
    bandwidth: 3097.0
    misses: 0.3
    partials: 1675.0
    overlap: 2.805
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1544
- index: 50
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1420000.0}
    launch: 1.897
    tile: 0.04522
    instruction: 0.0269
    step: 0.1072
    overhang: 0.001745
    sustained: 775000.0
    bandwidth: 2975.0
    misses: 0.2651
    partials: 1675.0
    overlap: 5.266
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1544
- index: 51
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 945500.0}
    launch: 3.337
    tile: 0.05421
    instruction: 0.0269
    step: 0.1412
    overhang: 0.002023
    sustained: 1030000.0
    bandwidth: 2891.0
    misses: 0.3173
    partials: 3348.0
    overlap: 6.864
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 240
- index: 52
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1837000.0}
    launch: 2.021
    tile: 0.1637
    instruction: 0.0538
    step: 0.09445
    overhang: 0.002214
    sustained: 1064000.0
    bandwidth: 2861.0
    misses: 0.3413
    partials: 1675.0
    overlap: 5.068
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1664
- index: 53
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 1667000.0}
    launch: 2.457
    tile: 0.1091
    instruction: 0.0538
    step: 0.09955
    overhang: 0.002
    sustained: 1035000.0
    bandwidth: 2822.0
    misses: 0.3
    partials: 1675.0
    overlap: 11.69
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 54
  solution: {block_m: 64, block_n: 160, block_k: 128, group_m: 16, stages: 7, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1864000.0}
    launch: 2.613
    tile: 0.1358
    instruction: 0.0672
    step: 0.1033
    overhang: 0.002036
    sustained: 1364000.0
    bandwidth: 2980.0
    misses: 0.2964
    partials: 1675.0
    overlap: 3.573
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 3072
- index: 55
  solution: {block_m: 64, block_n: 192, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2191000.0}
    launch: 2.167
    tile: 0.4512
    instruction: 0.0807
    step: 0.08798
    overhang: 0.001784
    sustained: 1823000.0
    bandwidth: 3055.0
    misses: 0.2853
    partials: 1675.0
    overlap: 2.479
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 6752
- index: 56
  solution: {block_m: 64, block_n: 256, block_k: 128, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1672000.0}
    launch: 2.419
    tile: 0.1693
    instruction: 0.1076
    step: 0.2207
    overhang: 0.002002
    sustained: 1600000.0
    bandwidth: 2831.0
    misses: 0.2994
    partials: 1675.0
    overlap: 5.027
- index: 57
  solution: {block_m: 96, block_n: 64, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1419000.0}
    launch: 1.848
    tile: 0.07747
    instruction: 0.0403
    step: 0.2278
    overhang: 0.008303
    sustained: 1346000.0
    bandwidth: 3035.0
    misses: 0.3004
    partials: 1675.0
    overlap: 3.543
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1544
- index: 58
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1956000.0}
    launch: 2.331
    tile: 0.1664
    instruction: 0.0538
    step: 0.08519
    overhang: 0.003273
    sustained: 1827000.0
    bandwidth: 2690.0
    misses: 0.3051
    partials: 1675.0
    overlap: 3.003
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 6752
- index: 59
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 1808000.0}
    launch: 2.328
    tile: 0.5784
    instruction: 0.1076
    step: 0.1521
    overhang: 0.004719
    sustained: 1410000.0
    bandwidth: 2714.0
    misses: 0.308
    partials: 1675.0
    overlap: 7.225
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 60
  solution: {block_m: 128, block_n: 160, block_k: 128, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1733000.0}
    launch: 1.694
    tile: 0.2837
    instruction: 0.1345
    step: 0.1396
    overhang: 0.002
    sustained: 1417000.0
    bandwidth: 2792.0
    misses: 0.2997
    partials: 1675.0
    overlap: 5.716
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 56
- index: 61
  solution: {block_m: 128, block_n: 192, block_k: 128, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1945000.0}
    launch: 2.974
    tile: 0.4276
    instruction: 0.1614
    step: 0.1719
    overhang: 0.002
    sustained: 1714000.0
    bandwidth: 2687.0
    misses: 0.3751
    partials: 1675.0
    overlap: 4.8
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 56
- index: 62
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 1879000.0}
    launch: 3.219
    tile: 0.5986
    instruction: 0.2152
    step: 0.2253
    overhang: 0.002008
    sustained: 1885000.0
    bandwidth: 2727.0
    misses: 0.3015
    partials: 1675.0
    overlap: 3.865
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 34
- index: 63
  solution: {block_m: 192, block_n: 128, block_k: 128, group_m: 10, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 16}
  rating:
    ideals: {4096: 2190000.0}
    launch: 2.963
    tile: 0.2479
    instruction: 0.1614
    step: 0.173
    overhang: 0.002
    sustained: 1590000.0
    bandwidth: 2786.0
    misses: 0.3783
    partials: 1675.0
    overlap: 4.18
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 192
- index: 64
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 159800.0}
    launch: 1.703
    tile: 0.1549
    instruction: 0.0067
    step: 0.1817
    residents: 5
    sustained: 209900.0
    bandwidth: 3060.0
    misses: 0.2968
    partials: 1675.0
    overlap: 2.075
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 65
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 155700.0}
    launch: 1.305
    tile: 0.7323
    instruction: 0.0067
    step: 0.0204
    residents: 2
    sustained: 690200.0
    bandwidth: 3197.0
    misses: 0.2933
    partials: 1675.0
    overlap: 1.773
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 242
- index: 66
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 275200.0}
    launch: 2.435
    tile: 0.8876
    instruction: 0.0067
    step: 0.06427
    residents: 2
    sustained: 764000.0
    bandwidth: 3154.0
    misses: 0.3284
    partials: 3979.0
    overlap: 1.55
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 67
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1090000.0}
    launch: 1.821
    tile: 0.4431
    instruction: 0.0067
    step: 0.1875
    overhang: 0.0007032
    sustained: 150300.0
    bandwidth: 3091.0
    misses: 0.3282
    partials: 1675.0
    overlap: 2.741
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 68
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 743700.0}
    launch: 1.873
    tile: 0.5487
    instruction: 0.02893
    step: 0.2297
    overhang: 0.004134
    sustained: 164200.0
    bandwidth: 3065.0
    misses: 0.2016
    partials: 1675.0
    overlap: 2.51
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 512
- index: 69
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 132500.0}
    launch: 2.034
    tile: 0.07925
    instruction: 0.0134
    step: 0.3411
    overhang: 0.0006626
    residents: 4
    sustained: 420300.0
    bandwidth: 2974.0
    misses: 0.2615
    partials: 1675.0
    overlap: 2.77
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 70
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 5, transposed: true}
  rating:
    ideals: {4096: 241900.0}
    launch: 1.556
    tile: 0.6485
    instruction: 0.0134
    step: 0.08565
    residents: 2
    sustained: 472100.0
    bandwidth: 3105.0
    misses: 0.2621
    partials: 1675.0
    overlap: 1.808
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 71
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 306100.0}
    launch: 2.991
    tile: 0.07402
    instruction: 0.0134
    step: 0.1256
    residents: 2
    sustained: 488700.0
    bandwidth: 2841.0
    misses: 0.3198
    partials: 2298.0
    overlap: 3.131
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 896
- index: 72
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1049000.0}
    launch: 1.947
    tile: 0.4541
    instruction: 0.08024
    step: 0.1376
    overhang: 0.001664
    sustained: 285900.0
    bandwidth: 2987.0
    misses: 0.1764
    partials: 1675.0
    overlap: 2.792
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1280
- index: 73
  solution: {block_m: 64, block_n: 16, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 401800.0}
    launch: 2.31
    tile: 0.02589
    instruction: 0.008143
    step: 0.1551
    overhang: 0.008531
    sustained: 268200.0
    bandwidth: 3008.0
    misses: 0.3003
    partials: 1675.0
    overlap: 1.958
- index: 74
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1707000.0}
    launch: 2.028
    tile: 0.5763
    instruction: 0.08319
    step: 0.1603
    overhang: 0.004293
    sustained: 254400.0
    bandwidth: 2836.0
    misses: 0.3002
    partials: 1675.0
    overlap: 3.707
- index: 75
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 386800.0}
    launch: 3.088
    tile: 0.05391
    instruction: 0.0134
    step: 0.1896
    overhang: 0.002627
    residents: 2
    sustained: 503100.0
    bandwidth: 3046.0
    misses: 0.3087
    partials: 2769.0
    overlap: 2.058
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 76
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 870200.0}
    launch: 0.7985
    tile: 1.871
    instruction: 0.04734
    step: 0.09723
    overhang: 0.003301
    sustained: 833200.0
    bandwidth: 3119.0
    misses: 6.541
    partials: 1675.0
    overlap: 1.866
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 77
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 2828000.0}
    launch: 1.901
    tile: 0.5981
    instruction: 0.1022
    step: 0.1983
    overhang: 0.003791
    sustained: 433000.0
    bandwidth: 2983.0
    misses: 0.2319
    partials: 1675.0
    overlap: 3.087
- index: 78
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 414000.0}
    launch: 3.256
    tile: 0.115
    instruction: 0.0269
    step: 0.1129
    overhang: 0.001684
    sustained: 311300.0
    bandwidth: 2629.0
    misses: 0.2369
    partials: 3659.0
    overlap: 5.995
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 79
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 872700.0}
    launch: 1.869
    tile: 0.5873
    instruction: 0.1754
    step: 0.06388
    overhang: 0.003121
    sustained: 594700.0
    bandwidth: 2921.0
    misses: 0.1941
    partials: 1675.0
    overlap: 3.239
- index: 80
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1023000.0}
    launch: 1.868
    tile: 0.7389
    instruction: 0.2359
    step: 0.1366
    overhang: 0.002749
    sustained: 819500.0
    bandwidth: 2893.0
    misses: 1.948
    partials: 1675.0
    overlap: 2.866
- index: 81
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1022000.0}
    launch: 2.001
    tile: 0.4454
    instruction: 0.1378
    step: 0.1836
    overhang: 0.001788
    sustained: 1092000.0
    bandwidth: 2978.0
    misses: 0.9426
    partials: 1675.0
    overlap: 2.322
- index: 82
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 3059000.0}
    launch: 2.199
    tile: 1.038
    instruction: 0.1479
    step: 0.2876
    overhang: 0.001655
    sustained: 891600.0
    bandwidth: 2899.0
    misses: 0.31
    partials: 1675.0
    overlap: 2.851
- index: 83
  solution: {block_m: 64, block_n: 320, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1368000.0}
    launch: 2.106
    tile: 0.9957
    instruction: 0.1608
    step: 0.3307
    overhang: 0.001299
    sustained: 939900.0
    bandwidth: 2869.0
    misses: 0.788
    partials: 1675.0
    overlap: 2.878
- index: 84
  solution: {block_m: 80, block_n: 128, block_k: 64, group_m: 16, stages: 7, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 950100.0}
    launch: 2.165
    tile: 0.8171
    instruction: 0.1405
    step: 0.2195
    overhang: 0.001705
    sustained: 593300.0
    bandwidth: 2875.0
    misses: 0.2491
    partials: 1675.0
    overlap: 4.263
- index: 85
  solution: {block_m: 96, block_n: 128, block_k: 64, group_m: 16, stages: 7, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 774800.0}
    launch: 2.108
    tile: 0.8531
    instruction: 0.1065
    step: 0.1148
    overhang: 0.003991
    sustained: 606400.0
    bandwidth: 2774.0
    misses: 0.2153
    partials: 1675.0
    overlap: 6.008
- index: 86
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1656000.0}
    launch: 2.017
    tile: 3.395
    instruction: 0.1076
    step: 0.3713
    overhang: 0.002461
    sustained: 1571000.0
    bandwidth: 2497.0
    misses: 1.646
    partials: 2294.0
    overlap: 3.474
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 87
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 2349000.0}
    launch: 2.561
    tile: 2.038
    instruction: 0.2331
    step: 0.4764
    overhang: 0.001075
    sustained: 820200.0
    bandwidth: 2688.0
    misses: 1.449
    partials: 1675.0
    overlap: 5.288
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 88
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 923100.0}
    launch: 1.81
    tile: 1.886
    instruction: 0.3217
    step: 0.2954
    overhang: 0.002892
    sustained: 800800.0
    bandwidth: 2691.0
    misses: 0.3668
    partials: 1675.0
    overlap: 4.9
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 89
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 917700.0}
    launch: 2.203
    tile: 2.034
    instruction: 0.3555
    step: 0.1818
    overhang: 0.006059
    sustained: 760200.0
    bandwidth: 2620.0
    misses: 0.3142
    partials: 1675.0
    overlap: 6.44
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 90
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1004000.0}
    launch: 3.305
    tile: 1.461
    instruction: 0.1589
    step: 0.1672
    overhang: 0.001186
    sustained: 866100.0
    bandwidth: 3094.0
    misses: 0.2611
    partials: 1394.0
    overlap: 3.321
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 65
- index: 91
  solution: {block_m: 128, block_n: 288, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 863700.0}
    launch: 2.353
    tile: 2.189
    instruction: 0.3232
    step: 0.2332
    overhang: 0.002259
    sustained: 784300.0
    bandwidth: 2663.0
    misses: 0.299
    partials: 1675.0
    overlap: 6.179
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 92
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 4, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 2739000.0}
    launch: 2.014
    tile: 1.471
    instruction: 0.129
    step: 0.4788
    overhang: 0.001495
    sustained: 1028000.0
    bandwidth: 2922.0
    misses: 1.041
    partials: 1675.0
    overlap: 2.985
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 93
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 16}
  rating:
    ideals: {4096: 2680000.0}
    launch: 2.469
    tile: 1.936
    instruction: 0.1786
    step: 0.4771
    overhang: 0.002107
    sustained: 818400.0
    bandwidth: 2745.0
    misses: 1.552
    partials: 1675.0
    overlap: 4.996
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 94
  solution: {block_m: 224, block_n: 128, block_k: 64, group_m: 9, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1008000.0}
    launch: 2.194
    tile: 2.037
    instruction: 0.1715
    step: 0.4638
    overhang: 0.00275
    sustained: 757800.0
    bandwidth: 2805.0
    misses: 0.3308
    partials: 1675.0
    overlap: 5.303
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 36
- index: 95
  solution: {block_m: 256, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 1124000.0}
    launch: 7.176
    tile: 1.496
    instruction: 0.2273
    step: 0.3024
    overhang: 0.002081
    sustained: 883200.0
    bandwidth: 2999.0
    misses: 0.3462
    partials: 3037.0
    overlap: 2.874
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 96
  solution: {block_m: 256, block_n: 192, block_k: 64, stages: 3, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 961200.0}
    launch: 3.651
    tile: 3.219
    instruction: 0.3228
    step: 0.1598
    overhang: 0.001362
    sustained: 883100.0
    bandwidth: 2653.0
    misses: 0.2821
    partials: 2783.0
    overlap: 3.243
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 96
- index: 97
  solution: {block_m: 288, block_n: 128, block_k: 64, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 835000.0}
    launch: 2.295
    tile: 2.172
    instruction: 0.1679
    step: 0.2152
    overhang: 0.002167
    sustained: 756400.0
    bandwidth: 2567.0
    misses: 0.2962
    partials: 1675.0
    overlap: 9.46
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 98
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 165100.0}
    launch: 1.337
    tile: 0.7319
    instruction: 0.0067
    step: 0.02015
    residents: 2
    sustained: 661400.0
    bandwidth: 3220.0
    misses: 0.2983
    partials: 1675.0
    overlap: 1.72
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 242
- index: 99
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 181400.0}
    launch: 2.407
    tile: 0.8676
    instruction: 0.0067
    step: 0.07268
    residents: 2
    sustained: 677800.0
    bandwidth: 3106.0
    misses: 0.3051
    partials: 2847.0
    overlap: 1.841
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 100
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1214000.0}
    launch: 1.844
    tile: 0.4282
    instruction: 0.0067
    step: 0.1855
    overhang: 0.0005467
    sustained: 166900.0
    bandwidth: 3101.0
    misses: 0.2915
    partials: 1675.0
    overlap: 2.608
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 101
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 804000.0}
    launch: 1.9
    tile: 0.5755
    instruction: 0.0613
    step: 0.2379
    overhang: 0.004027
    sustained: 164100.0
    bandwidth: 3045.0
    misses: 0.1976
    partials: 1675.0
    overlap: 2.682
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 512
- index: 102
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 136100.0}
    launch: 1.913
    tile: 0.1512
    instruction: 0.0134
    step: 0.4351
    overhang: 0.0006034
    residents: 4
    sustained: 366700.0
    bandwidth: 2958.0
    misses: 0.2596
    partials: 1675.0
    overlap: 3.156
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 103
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 5, transposed: true}
  rating:
    ideals: {4096: 227500.0}
    launch: 1.595
    tile: 0.6141
    instruction: 0.0134
    step: 0.07117
    residents: 2
    sustained: 618500.0
    bandwidth: 3140.0
    misses: 0.2645
    partials: 1675.0
    overlap: 1.736
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 104
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 521600.0}
    launch: 2.009
    tile: 0.5678
    instruction: 0.04528
    step: 0.1529
    overhang: 0.00518
    sustained: 394900.0
    bandwidth: 2972.0
    misses: 0.1904
    partials: 1675.0
    overlap: 3.436
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 784
- index: 105
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 393000.0}
    launch: 3.078
    tile: 0.0653
    instruction: 0.0134
    step: 0.2109
    overhang: 0.002565
    residents: 2
    sustained: 629900.0
    bandwidth: 3057.0
    misses: 0.2919
    partials: 2437.0
    overlap: 2.134
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 106
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 869700.0}
    launch: 0.8028
    tile: 1.869
    instruction: 0.04822
    step: 0.09411
    overhang: 0.003638
    sustained: 805100.0
    bandwidth: 3133.0
    misses: 6.414
    partials: 1675.0
    overlap: 1.866
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 107
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 2494000.0}
    launch: 1.906
    tile: 0.5991
    instruction: 0.1047
    step: 0.1992
    overhang: 0.004133
    sustained: 423500.0
    bandwidth: 2963.0
    misses: 0.1947
    partials: 1675.0
    overlap: 3.311
- index: 108
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 437100.0}
    launch: 3.252
    tile: 0.1606
    instruction: 0.0269
    step: 0.1112
    overhang: 0.001669
    sustained: 300700.0
    bandwidth: 2669.0
    misses: 0.2262
    partials: 3359.0
    overlap: 7.257
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 109
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 864000.0}
    launch: 1.873
    tile: 0.5982
    instruction: 0.1776
    step: 0.06067
    overhang: 0.002913
    sustained: 599600.0
    bandwidth: 2912.0
    misses: 0.1655
    partials: 1675.0
    overlap: 3.329
- index: 110
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 981200.0}
    launch: 1.869
    tile: 0.6957
    instruction: 0.2355
    step: 0.1326
    overhang: 0.002961
    sustained: 812300.0
    bandwidth: 2886.0
    misses: 1.888
    partials: 1675.0
    overlap: 2.951
- index: 111
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 1088000.0}
    launch: 1.402
    tile: 2.544
    instruction: 0.1554
    step: 0.08026
    overhang: 0.001093
    sustained: 923500.0
    bandwidth: 2867.0
    misses: 1.832
    partials: 1675.0
    overlap: 2.497
- index: 112
  solution: {block_m: 96, block_n: 128, block_k: 64, group_m: 16, stages: 7, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 778300.0}
    launch: 2.085
    tile: 0.8833
    instruction: 0.1075
    step: 0.1231
    overhang: 0.004041
    sustained: 610200.0
    bandwidth: 2775.0
    misses: 0.1826
    partials: 1675.0
    overlap: 6.052
- index: 113
  solution: {block_m: 96, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 793600.0}
    launch: 2.017
    tile: 1.592
    instruction: 0.1434
    step: 0.207
    overhang: 0.001999
    sustained: 663800.0
    bandwidth: 2622.0
    misses: 0.271
    partials: 1675.0
    overlap: 6.245
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 114
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 904700.0}
    launch: 2.245
    tile: 0.572
    instruction: 0.1077
    step: 0.2751
    overhang: 0.002001
    sustained: 629800.0
    bandwidth: 2606.0
    misses: 0.206
    partials: 1675.0
    overlap: 10.29
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 115
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1738000.0}
    launch: 2.37
    tile: 2.983
    instruction: 0.1076
    step: 0.3667
    overhang: 0.002387
    sustained: 1698000.0
    bandwidth: 2537.0
    misses: 1.766
    partials: 2283.0
    overlap: 3.565
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 116
  solution: {block_m: 128, block_n: 160, block_k: 64, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 814900.0}
    launch: 2.241
    tile: 1.48
    instruction: 0.2773
    step: 0.2515
    overhang: 0.00231
    sustained: 687100.0
    bandwidth: 2640.0
    misses: 0.283
    partials: 1675.0
    overlap: 8.094
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 117
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 2440000.0}
    launch: 2.74
    tile: 1.979
    instruction: 0.2313
    step: 0.4752
    overhang: 0.0009577
    sustained: 818300.0
    bandwidth: 2689.0
    misses: 1.429
    partials: 1675.0
    overlap: 5.421
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 118
  solution: {block_m: 128, block_n: 224, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 955800.0}
    launch: 2.201
    tile: 2.034
    instruction: 0.2527
    step: 0.2046
    overhang: 0.002003
    sustained: 737700.0
    bandwidth: 2612.0
    misses: 0.2927
    partials: 1675.0
    overlap: 6.078
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 119
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 914700.0}
    launch: 2.335
    tile: 1.973
    instruction: 0.3478
    step: 0.217
    overhang: 0.002401
    sustained: 760000.0
    bandwidth: 2617.0
    misses: 0.3195
    partials: 1675.0
    overlap: 6.668
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 120
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 867400.0}
    launch: 2.064
    tile: 2.18
    instruction: 0.3478
    step: 0.2615
    overhang: 0.005835
    sustained: 760500.0
    bandwidth: 2489.0
    misses: 0.3064
    partials: 1611.0
    overlap: 5.363
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 121
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 888300.0}
    launch: 7.433
    tile: 2.173
    instruction: 0.204
    step: 0.1738
    overhang: 0.001579
    sustained: 895000.0
    bandwidth: 2740.0
    misses: 0.3038
    partials: 2828.0
    overlap: 4.19
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 52
- index: 122
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 903000.0}
    launch: 1.714
    tile: 2.349
    instruction: 0.2152
    step: 0.5677
    overhang: 0.002448
    sustained: 735100.0
    bandwidth: 2348.0
    misses: 0.3511
    partials: 1409.0
    overlap: 10.28
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 123
  solution: {block_m: 128, block_n: 288, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 873300.0}
    launch: 2.325
    tile: 2.256
    instruction: 0.3348
    step: 0.2165
    overhang: 0.00212
    sustained: 786800.0
    bandwidth: 2659.0
    misses: 0.2947
    partials: 1675.0
    overlap: 6.329
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 124
  solution: {block_m: 144, block_n: 128, block_k: 64, group_m: 14, stages: 6, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 787100.0}
    launch: 2.004
    tile: 1.322
    instruction: 0.1262
    step: 0.2478
    overhang: 0.004072
    sustained: 683800.0
    bandwidth: 2743.0
    misses: 0.2428
    partials: 1675.0
    overlap: 6.339
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 125
  solution: {block_m: 144, block_n: 256, block_k: 64, group_m: 14, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 769900.0}
    launch: 2.159
    tile: 2.222
    instruction: 0.1592
    step: 0.2001
    overhang: 0.002001
    sustained: 759900.0
    bandwidth: 2597.0
    misses: 0.2921
    partials: 1675.0
    overlap: 8.144
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 42
- index: 126
  solution: {block_m: 160, block_n: 256, block_k: 64, group_m: 12, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 812200.0}
    launch: 2.116
    tile: 1.942
    instruction: 0.17
    step: 0.2001
    overhang: 0.002001
    sustained: 761000.0
    bandwidth: 2578.0
    misses: 0.2939
    partials: 1675.0
    overlap: 8.229
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 42
- index: 127
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 4, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 3273000.0}
    launch: 2.072
    tile: 1.478
    instruction: 0.1271
    step: 0.4833
    overhang: 0.001451
    sustained: 1040000.0
    bandwidth: 2913.0
    misses: 1.018
    partials: 1675.0
    overlap: 2.984
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 128
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 5, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 939700.0}
    launch: 1.689
    tile: 1.688
    instruction: 0.1792
    step: 0.3302
    overhang: 0.005596
    sustained: 768300.0
    bandwidth: 2705.0
    misses: 0.286
    partials: 1675.0
    overlap: 5.202
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 129
  solution: {block_m: 224, block_n: 128, block_k: 64, group_m: 9, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1039000.0}
    launch: 2.18
    tile: 2.064
    instruction: 0.1887
    step: 0.4886
    overhang: 0.00205
    sustained: 762200.0
    bandwidth: 2781.0
    misses: 0.3232
    partials: 1675.0
    overlap: 5.438
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 36
- index: 130
  solution: {block_m: 256, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 969500.0}
    launch: 2.007
    tile: 2.088
    instruction: 0.1931
    step: 0.5235
    overhang: 0.003828
    sustained: 778400.0
    bandwidth: 2676.0
    misses: 0.4033
    partials: 1675.0
    overlap: 5.82
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 131
  solution: {block_m: 288, block_n: 128, block_k: 64, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 837700.0}
    launch: 2.348
    tile: 2.192
    instruction: 0.1689
    step: 0.2311
    overhang: 0.002344
    sustained: 749700.0
    bandwidth: 2566.0
    misses: 0.2931
    partials: 1675.0
    overlap: 10.84
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 132
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 160500.0}
    launch: 1.716
    tile: 0.1491
    instruction: 0.0067
    step: 0.1777
    residents: 5
    sustained: 209000.0
    bandwidth: 3045.0
    misses: 0.2968
    partials: 1675.0
    overlap: 2.044
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 133
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 158700.0}
    launch: 1.301
    tile: 0.7402
    instruction: 0.0067
    step: 0.02354
    residents: 2
    sustained: 629400.0
    bandwidth: 3201.0
    misses: 0.2957
    partials: 1675.0
    overlap: 1.758
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 242
- index: 134
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 118100.0}
    launch: 2.997
    tile: 0.04059
    instruction: 0.0067
    step: 0.0633
    residents: 2
    sustained: 330500.0
    bandwidth: 2908.0
    misses: 0.2941
    partials: 1106.0
    overlap: 3.221
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 135
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1075000.0}
    launch: 1.835
    tile: 0.447
    instruction: 0.0067
    step: 0.1906
    overhang: 0.0006509
    sustained: 156600.0
    bandwidth: 3082.0
    misses: 0.2977
    partials: 1675.0
    overlap: 2.737
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 136
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 645300.0}
    launch: 1.881
    tile: 0.5157
    instruction: 0.02329
    step: 0.229
    overhang: 0.004544
    sustained: 166900.0
    bandwidth: 3059.0
    misses: 0.2089
    partials: 1675.0
    overlap: 2.472
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 512
- index: 137
  solution: {block_m: 16, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 319900.0}
    launch: 1.793
    tile: 0.4048
    instruction: 0.0134
    step: 0.1037
    overhang: 0.002812
    sustained: 133700.0
    bandwidth: 3088.0
    misses: 0.2797
    partials: 1675.0
    overlap: 2.426
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 416
- index: 138
  solution: {block_m: 64, block_n: 16, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 401400.0}
    launch: 2.336
    tile: 0.02609
    instruction: 0.008428
    step: 0.1882
    overhang: 0.01218
    sustained: 249100.0
    bandwidth: 2867.0
    misses: 0.3019
    partials: 1675.0
    overlap: 2.308
- index: 139
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1321000.0}
    launch: 2.016
    tile: 0.5787
    instruction: 0.07999
    step: 0.1614
    overhang: 0.004531
    sustained: 247200.0
    bandwidth: 2809.0
    misses: 0.288
    partials: 1675.0
    overlap: 3.987
- index: 140
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 416000.0}
    launch: 3.129
    tile: 0.05343
    instruction: 0.0134
    step: 0.2019
    overhang: 0.002558
    residents: 2
    sustained: 539500.0
    bandwidth: 3027.0
    misses: 0.2976
    partials: 1925.0
    overlap: 2.123
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 141
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 854300.0}
    launch: 0.798
    tile: 1.88
    instruction: 0.04574
    step: 0.09794
    overhang: 0.003541
    sustained: 806300.0
    bandwidth: 3105.0
    misses: 6.459
    partials: 1675.0
    overlap: 1.896
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 142
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 2689000.0}
    launch: 1.908
    tile: 0.6077
    instruction: 0.1001
    step: 0.1995
    overhang: 0.003884
    sustained: 424400.0
    bandwidth: 2970.0
    misses: 0.2163
    partials: 1675.0
    overlap: 3.174
- index: 143
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 518500.0}
    launch: 3.552
    tile: 0.1974
    instruction: 0.0269
    step: 0.166
    overhang: 0.00215
    sustained: 363000.0
    bandwidth: 2711.0
    misses: 0.4523
    partials: 4303.0
    overlap: 4.793
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 144
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 870000.0}
    launch: 1.883
    tile: 0.6012
    instruction: 0.1718
    step: 0.06473
    overhang: 0.002844
    sustained: 579200.0
    bandwidth: 2916.0
    misses: 0.1945
    partials: 1675.0
    overlap: 3.326
- index: 145
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1032000.0}
    launch: 1.873
    tile: 0.7484
    instruction: 0.2324
    step: 0.1229
    overhang: 0.002425
    sustained: 845500.0
    bandwidth: 2915.0
    misses: 2.029
    partials: 1675.0
    overlap: 2.726
- index: 146
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1253000.0}
    launch: 1.992
    tile: 0.5453
    instruction: 0.1398
    step: 0.2471
    overhang: 0.001037
    sustained: 1095000.0
    bandwidth: 2972.0
    misses: 0.9514
    partials: 1675.0
    overlap: 2.336
- index: 147
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2685000.0}
    launch: 2.208
    tile: 1.073
    instruction: 0.1479
    step: 0.2827
    overhang: 0.001537
    sustained: 871700.0
    bandwidth: 2889.0
    misses: 0.2388
    partials: 1675.0
    overlap: 2.895
- index: 148
  solution: {block_m: 64, block_n: 320, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1327000.0}
    launch: 2.09
    tile: 1.057
    instruction: 0.1591
    step: 0.3293
    overhang: 0.001178
    sustained: 946300.0
    bandwidth: 2870.0
    misses: 0.6599
    partials: 1675.0
    overlap: 2.882
- index: 149
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 1316000.0}
    launch: 2.164
    tile: 1.303
    instruction: 0.1046
    step: 0.3183
    overhang: 0.001579
    sustained: 625300.0
    bandwidth: 2652.0
    misses: 0.1781
    partials: 1675.0
    overlap: 8.171
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 150
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1434000.0}
    launch: 2.125
    tile: 2.942
    instruction: 0.1076
    step: 0.3586
    overhang: 0.002063
    sustained: 1789000.0
    bandwidth: 2543.0
    misses: 1.602
    partials: 2389.0
    overlap: 3.2
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 151
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 2121000.0}
    launch: 2.528
    tile: 2.014
    instruction: 0.2285
    step: 0.469
    overhang: 0.001305
    sustained: 821800.0
    bandwidth: 2693.0
    misses: 0.3279
    partials: 1675.0
    overlap: 4.933
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 152
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 928600.0}
    launch: 1.904
    tile: 1.925
    instruction: 0.3195
    step: 0.2444
    overhang: 0.002379
    sustained: 794300.0
    bandwidth: 2671.0
    misses: 0.3399
    partials: 1675.0
    overlap: 4.979
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 153
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 914200.0}
    launch: 2.251
    tile: 2.103
    instruction: 0.3496
    step: 0.1613
    overhang: 0.00637
    sustained: 757700.0
    bandwidth: 2608.0
    misses: 0.3234
    partials: 1675.0
    overlap: 6.775
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 154
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 988900.0}
    launch: 4.722
    tile: 1.106
    instruction: 0.1643
    step: 0.1887
    overhang: 0.00129
    sustained: 877400.0
    bandwidth: 3119.0
    misses: 0.2642
    partials: 1610.0
    overlap: 3.333
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 65
- index: 155
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 877300.0}
    launch: 4.496
    tile: 2.157
    instruction: 0.2261
    step: 0.2053
    overhang: 0.001592
    sustained: 898700.0
    bandwidth: 2709.0
    misses: 0.2847
    partials: 1815.0
    overlap: 4.34
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 52
- index: 156
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 871400.0}
    launch: 1.626
    tile: 1.756
    instruction: 0.2152
    step: 0.5571
    overhang: 0.002483
    sustained: 739100.0
    bandwidth: 2307.0
    misses: 0.3776
    partials: 1393.0
    overlap: 11.1
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 157
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 4, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 2457000.0}
    launch: 2.006
    tile: 1.513
    instruction: 0.1285
    step: 0.4706
    overhang: 0.001555
    sustained: 994500.0
    bandwidth: 2929.0
    misses: 0.9707
    partials: 1675.0
    overlap: 3.009
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 158
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 16}
  rating:
    ideals: {4096: 2330000.0}
    launch: 2.519
    tile: 1.96
    instruction: 0.176
    step: 0.4713
    overhang: 0.002259
    sustained: 811400.0
    bandwidth: 2771.0
    misses: 0.725
    partials: 1675.0
    overlap: 4.864
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 159
  solution: {block_m: 224, block_n: 128, block_k: 64, group_m: 9, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1041000.0}
    launch: 2.24
    tile: 2.096
    instruction: 0.1764
    step: 0.4786
    overhang: 0.002255
    sustained: 764600.0
    bandwidth: 2819.0
    misses: 0.316
    partials: 1675.0
    overlap: 5.122
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 36
- index: 160
  solution: {block_m: 256, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 973100.0}
    launch: 1.964
    tile: 2.16
    instruction: 0.1902
    step: 0.5144
    overhang: 0.003931
    sustained: 778200.0
    bandwidth: 2671.0
    misses: 0.3411
    partials: 1675.0
    overlap: 5.632
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 161
  solution: {block_m: 256, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 1131000.0}
    launch: 7.266
    tile: 1.566
    instruction: 0.2331
    step: 0.359
    overhang: 0.001864
    sustained: 880300.0
    bandwidth: 2993.0
    misses: 0.3187
    partials: 3005.0
    overlap: 3.032
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 162
  solution: {block_m: 288, block_n: 128, block_k: 64, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 834400.0}
    launch: 2.306
    tile: 2.226
    instruction: 0.1596
    step: 0.2191
    overhang: 0.002208
    sustained: 751200.0
    bandwidth: 2559.0
    misses: 0.2947
    partials: 1675.0
    overlap: 9.439
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 163
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 190000.0}
    launch: 2.587
    tile: 0.02798
    instruction: 0.006817
    step: 0.2931
    overhang: 0.002
    residents: 2
    sustained: 201100.0
    bandwidth: 3132.0
    misses: 0.8541
    partials: 1675.0
    overlap: 3.12
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 120
- index: 164
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 152600.0}
    launch: 2.783
    tile: 0.02889
    instruction: 0.006921
    step: 0.1683
    overhang: 0.002
    residents: 2
    sustained: 211600.0
    bandwidth: 3133.0
    misses: 0.4897
    partials: 1675.0
    overlap: 3.28
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 120
- index: 165
  solution: {block_m: 48, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 362100.0}
    launch: 1.835
    tile: 0.1536
    instruction: 0.03934
    step: 0.6067
    overhang: 0.002101
    residents: 3
    sustained: 304400.0
    bandwidth: 3278.0
    misses: 0.2597
    partials: 1675.0
    overlap: 3.752
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 18
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 120
- index: 166
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 337700.0}
    launch: 3.233
    tile: 0.09762
    instruction: 0.02552
    step: 0.4597
    overhang: 0.002
    residents: 2
    sustained: 425000.0
    bandwidth: 3168.0
    misses: 0.2373
    partials: 1675.0
    overlap: 4.628
- index: 167
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 1055000.0}
    launch: 3.024
    tile: 0.53
    instruction: 0.06565
    step: 0.1239
    overhang: 0.00147
    sustained: 466800.0
    bandwidth: 3409.0
    misses: 0.2661
    partials: 1675.0
    overlap: 2.176
- index: 168
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 1017000.0}
    launch: 3.805
    tile: 0.2839
    instruction: 0.08415
    step: 0.2183
    overhang: 0.002149
    sustained: 604400.0
    bandwidth: 2954.0
    misses: 0.2866
    partials: 1675.0
    overlap: 4.981
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 169
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 987600.0}
    launch: 3.788
    tile: 0.7232
    instruction: 0.1961
    step: 0.2481
    overhang: 0.001724
    sustained: 803200.0
    bandwidth: 2820.0
    misses: 0.3666
    partials: 1675.0
    overlap: 4.298
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 18
- index: 170
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 3, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 872100.0}
    launch: 3.192
    tile: 0.6136
    instruction: 0.1776
    step: 0.1844
    overhang: 0.0009915
    sustained: 1155000.0
    bandwidth: 3070.0
    misses: 0.3263
    partials: 1675.0
    overlap: 2.879
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 18
- index: 171
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 179900.0}
    launch: 1.402
    tile: 0.05223
    instruction: 0.0134
    step: 0.4057
    residents: 8
    sustained: 375600.0
    bandwidth: 3379.0
    misses: 0.3002
    partials: 1675.0
    overlap: 2.714
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 172
  solution: {block_m: 64, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 400600.0}
    launch: 2.905
    tile: 0.1059
    instruction: 0.0269
    step: 0.4311
    residents: 4
    sustained: 459100.0
    bandwidth: 2958.0
    misses: 0.2971
    partials: 1849.0
    overlap: 3.112
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 173
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 4}
  rating:
    ideals: {4096: 366000.0}
    launch: 2.953
    tile: 0.1192
    instruction: 0.0269
    step: 0.2071
    sustained: 376800.0
    bandwidth: 3109.0
    misses: 0.3032
    partials: 1675.0
    overlap: 3.291
- index: 174
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 4}
  rating:
    ideals: {4096: 243600.0}
    launch: 2.708
    tile: 0.1373
    instruction: 0.0269
    step: 0.2327
    sustained: 419800.0
    bandwidth: 2740.0
    misses: 0.2873
    partials: 2265.0
    overlap: 7.677
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 175
  solution: {block_m: 64, block_n: 96, block_k: 64, stages: 4}
  rating:
    ideals: {4096: 282800.0}
    launch: 2.739
    tile: 0.1838
    instruction: 0.0403
    step: 0.242
    residents: 2
    sustained: 476200.0
    bandwidth: 2695.0
    misses: 0.285
    partials: 2958.0
    overlap: 5.264
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 176
  solution: {block_m: 64, block_n: 128, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 920400.0}
    launch: 2.212
    tile: 0.2503
    instruction: 0.0538
    step: 0.3058
    residents: 3
    sustained: 605000.0
    bandwidth: 3238.0
    misses: 0.3014
    partials: 1675.0
    overlap: 2.149
- index: 177
  solution: {block_m: 128, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 656400.0}
    launch: 2.539
    tile: 0.3216
    instruction: 0.0538
    step: 0.439
    residents: 3
    sustained: 590100.0
    bandwidth: 3146.0
    misses: 0.2996
    partials: 1675.0
    overlap: 3.74
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 178
  solution: {block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 3}
  rating:
    ideals: {4096: 773100.0}
    launch: 2.427
    tile: 0.6726
    instruction: 0.1076
    step: 0.4748
    residents: 2
    sustained: 648900.0
    bandwidth: 2939.0
    misses: 0.3012
    partials: 1675.0
    overlap: 4.846
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 179
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4}
  rating:
    ideals: {4096: 747700.0}
    launch: 2.768
    tile: 2.124
    instruction: 0.2152
    step: 0.233
    sustained: 993600.0
    bandwidth: 2861.0
    misses: 0.2989
    partials: 1675.0
    overlap: 10.17
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 180
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, schedule: persistent}
  rating:
    ideals: {4096: 754800.0}
    launch: 4.698
    tile: 2.032
    instruction: 0.2152
    step: 0.3234
    sustained: 1127000.0
    bandwidth: 2689.0
    misses: 0.3086
    partials: 3109.0
    overlap: 3.861
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 181
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 999300.0}
    launch: 1.336
    tile: 0.2214
    instruction: 0.005272
    step: 0.02016
    residents: 5
    sustained: 188000.0
    bandwidth: 6121.0
    misses: 0.3139
    partials: 1675.0
    overlap: 1.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 182
  solution: {block_m: 16, block_n: 128, block_k: 64, load: tma, transposed: true}
  rating:
    ideals: {4096: 488500.0}
    launch: 1.543
    tile: 0.01333
    instruction: 0.02345
    step: 0.1906
    overhang: 0.0003732
    residents: 6
    sustained: 899300.0
    bandwidth: 3461.0
    misses: 0.3798
    partials: 1675.0
    overlap: 1.001
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 183
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 674800.0}
    launch: 1.623
    tile: 0.3636
    instruction: 0.02212
    step: 0.03106
    overhang: 0.0009334
    residents: 4
    sustained: 171200.0
    bandwidth: 3093.0
    misses: 0.5569
    partials: 1675.0
    overlap: 2.027
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 184
  solution: {block_m: 32, block_n: 128, block_k: 64, load: tma, transposed: true}
  rating:
    ideals: {4096: 1404000.0}
    launch: 1.708
    tile: 0.02271
    instruction: 0.03385
    step: 0.189
    overhang: 0.0001817
    residents: 5
    sustained: 375900.0
    bandwidth: 3579.0
    misses: 0.4202
    partials: 1675.0
    overlap: 1.15
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 185
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, load: tma}
  rating:
    ideals: {4096: 2199000.0}
    launch: 1.541
    tile: 0.09258
    instruction: 0.01935
    step: 0.2126
    overhang: 0.0001864
    residents: 6
    sustained: 706700.0
    bandwidth: 4421.0
    misses: 0.3975
    partials: 1675.0
    overlap: 1.011
- index: 186
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1521000.0}
    launch: 2.0
    tile: 0.04407
    instruction: 0.09413
    step: 0.08987
    overhang: 0.002297
    sustained: 207200.0
    bandwidth: 2917.0
    misses: 0.3007
    partials: 1675.0
    overlap: 3.293
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 187
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 5325000.0}
    launch: 1.829
    tile: 0.4566
    instruction: 0.03854
    step: 0.0221
    overhang: 0.0007891
    sustained: 684000.0
    bandwidth: 3294.0
    misses: 0.1516
    partials: 1675.0
    overlap: 1.777
- index: 188
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 5726000.0}
    launch: 1.812
    tile: 0.3993
    instruction: 0.1641
    step: 0.02239
    overhang: 0.001049
    sustained: 970300.0
    bandwidth: 3995.0
    misses: 0.2138
    partials: 1675.0
    overlap: 1.098
- index: 189
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, load: tma}
  rating:
    ideals: {4096: 1496000.0}
    launch: 2.082
    tile: 0.5073
    instruction: 0.08169
    step: 0.1669
    overhang: 0.0002801
    residents: 3
    sustained: 525400.0
    bandwidth: 3848.0
    misses: 0.3019
    partials: 1675.0
    overlap: 1.372
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 36
- index: 190
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 1354000.0}
    launch: 1.71
    tile: 0.7115
    instruction: 0.0524
    step: 0.06023
    overhang: 0.000378
    sustained: 1646000.0
    bandwidth: 3530.0
    misses: 0.2089
    partials: 1675.0
    overlap: 1.56
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 36
- index: 191
  solution: {block_m: 256, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 2004000.0}
    launch: 1.779
    tile: 1.319
    instruction: 0.1436
    step: 0.09746
    overhang: 0.0002118
    sustained: 2492000.0
    bandwidth: 3473.0
    misses: 0.2385
    partials: 1675.0
    overlap: 1.292
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 36
- index: 192
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 241000.0}
    launch: 1.237
    tile: 0.4196
    instruction: 0.0067
    step: 0.1281
    residents: 5
    sustained: 185000.0
    bandwidth: 2730.0
    misses: 0.295
    partials: 1675.0
    overlap: 4.474
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 208
- index: 193
  solution: {block_m: 32, block_n: 128, block_k: 64, load: tma, transposed: true}
  rating:
    ideals: {4096: 906600.0}
    launch: 1.59
    tile: 0.1431
    instruction: 0.0269
    step: 0.2946
    overhang: 0.0003872
    residents: 5
    sustained: 323300.0
    bandwidth: 3453.0
    misses: 0.2951
    partials: 1675.0
    overlap: 1.301
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 194
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, load: tma}
  rating:
    ideals: {4096: 1570000.0}
    launch: 1.527
    tile: 0.2744
    instruction: 0.0269
    step: 0.2507
    overhang: 0.0002406
    residents: 6
    sustained: 574300.0
    bandwidth: 6118.0
    misses: 0.3039
    partials: 1675.0
    overlap: 1
- index: 195
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 493000.0}
    launch: 1.085
    tile: 0.08357
    instruction: 0.0269
    step: 1.116
    overhang: 0.002296
    residents: 2
    sustained: 204400.0
    bandwidth: 3720.0
    misses: 0.3064
    partials: 1675.0
    overlap: 1.548
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 25
- index: 196
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, load: tma}
  rating:
    ideals: {4096: 998600.0}
    launch: 1.638
    tile: 0.5004
    instruction: 0.0538
    step: 0.1375
    overhang: 0.0001197
    residents: 4
    sustained: 1097000.0
    bandwidth: 6157.0
    misses: 0.3061
    partials: 1675.0
    overlap: 1.002
- index: 197
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 1349000.0}
    launch: 1.422
    tile: 1.263
    instruction: 0.0538
    step: 0.3716
    overhang: 0.00221
    residents: 2
    sustained: 1099000.0
    bandwidth: 4477.0
    misses: 0.2943
    partials: 1675.0
    overlap: 1.707
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 2048
- index: 198
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 604300.0}
    launch: 1.799
    tile: 1.394
    instruction: 0.1076
    step: 0.1672
    overhang: 0.001192
    sustained: 669300.0
    bandwidth: 2627.0
    misses: 0.3288
    partials: 1675.0
    overlap: 5.298
- index: 199
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 1992000.0}
    launch: 2.302
    tile: 1.834
    instruction: 0.1076
    step: 0.0737
    overhang: 0.0007093
    sustained: 709800.0
    bandwidth: 4277.0
    misses: 0.3058
    partials: 1675.0
    overlap: 1.75
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 34
- index: 200
  solution: {block_m: 16, block_n: 32, block_k: 128, stages: 3}
  rating:
    ideals: {4096: 98010.0}
    launch: 2.778
    tile: 0.02072
    instruction: 0.0034
    step: 0.7261
    residents: 2
    sustained: 140300.0
    bandwidth: 3025.0
    misses: 0.2949
    partials: 1675.0
    overlap: 1.504
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 201
  solution: {block_m: 16, block_n: 32, block_k: 128, stages: 3}
  rating:
    ideals: {4096: 74100.0}
    launch: 2.751
    tile: 0.01299
    instruction: 0.0034
    step: 0.8901
    residents: 2
    sustained: 141300.0
    bandwidth: 2192.0
    misses: 0.3033
    partials: 1356.0
    overlap: 1.624
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 202
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 38340.0}
    launch: 2.311
    tile: 0.0312
    instruction: 0.0067
    step: 0.8176
    residents: 2
    sustained: 211500.0
    bandwidth: 1752.0
    misses: 0.3058
    partials: 1675.0
    overlap: 5.51
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 203
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 173900.0}
    launch: 2.393
    tile: 0.02727
    instruction: 0.0067
    step: 0.8602
    residents: 3
    sustained: 310500.0
    bandwidth: 3335.0
    misses: 0.2986
    partials: 697.2
    overlap: 1.423
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 204
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 168900.0}
    launch: 1.723
    tile: 0.07849
    instruction: 0.0134
    step: 0.8223
    residents: 2
    sustained: 316100.0
    bandwidth: 3091.0
    misses: 0.3345
    partials: 1675.0
    overlap: 1.574
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 205
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 241700.0}
    launch: 2.914
    tile: 0.05089
    instruction: 0.0134
    step: 0.9418
    residents: 2
    sustained: 229300.0
    bandwidth: 2348.0
    misses: 0.3011
    partials: 1168.0
    overlap: 1.755
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 206
  solution: {block_m: 64, block_n: 32, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 190100.0}
    launch: 2.447
    tile: 0.05487
    instruction: 0.0134
    step: 0.9478
    residents: 2
    sustained: 292200.0
    bandwidth: 2312.0
    misses: 0.3024
    partials: 645.7
    overlap: 2.45
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 207
  solution: {block_m: 64, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 314500.0}
    launch: 2.42
    tile: 0.2734
    instruction: 0.0269
    step: 0.7676
    residents: 3
    sustained: 526700.0
    bandwidth: 2136.0
    misses: 0.2792
    partials: 1675.0
    overlap: 1.712
- index: 208
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 4}
  rating:
    ideals: {4096: 143400.0}
    launch: 1.502
    tile: 0.117
    instruction: 0.0269
    step: 1.779
    residents: 2
    sustained: 417300.0
    bandwidth: 682.1
    misses: 0.3009
    partials: 1675.0
    overlap: 8.453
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
- index: 209
  solution: {block_m: 64, block_n: 96, block_k: 64, stages: 4}
  rating:
    ideals: {4096: 197100.0}
    launch: 3.51
    tile: 0.1617
    instruction: 0.0403
    step: 1.328
    residents: 2
    sustained: 464100.0
    bandwidth: 2810.0
    misses: 0.3
    partials: 807.8
    overlap: 3.696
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
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 2048
- index: 210
  solution: {block_m: 128, block_n: 64, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 230700.0}
    launch: 3.291
    tile: 0.2006
    instruction: 0.0538
    step: 0.8109
    sustained: 532400.0
    bandwidth: 1947.0
    misses: 0.2693
    partials: 1483.0
    overlap: 1.968
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 211
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 177100.0}
    launch: 4.26
    tile: 1.363
    instruction: 0.1076
    step: 0.3801
    sustained: 871400.0
    bandwidth: 2643.0
    misses: 0.2968
    partials: 1675.0
    overlap: 1.452
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 212
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 127600.0}
    launch: 2.375
    tile: 0.3923
    instruction: 0.1076
    step: 0.4188
    sustained: 512500.0
    bandwidth: 1846.0
    misses: 0.3001
    partials: 1480.0
    overlap: 1.992
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 35
- index: 213
  solution: {block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 3}
  rating:
    ideals: {4096: 254800.0}
    launch: 3.077
    tile: 1.076
    instruction: 0.1076
    step: 0.3464
    sustained: 441000.0
    bandwidth: 1602.0
    misses: 0.2864
    partials: 1675.0
    overlap: 1.341
  predicate:
    type: And
    value:
    - type: Not
      value:
        type: Equal
        property: {type: Layout}
        value: NT
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 214
  solution: {block_m: 16, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 131700.0}
    launch: 1.971
    tile: 0.01266
    instruction: 0.0034
    step: 0.2492
    overhang: 0.001804
    residents: 6
    sustained: 106400.0
    bandwidth: 3110.0
    misses: 0.2973
    partials: 1675.0
    overlap: 3.081
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 168
- index: 215
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 114100.0}
    launch: 1.472
    tile: 0.09644
    instruction: 0.0067
    step: 0.1884
    residents: 5
    sustained: 231600.0
    bandwidth: 2963.0
    misses: 0.2997
    partials: 1675.0
    overlap: 3.331
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 216
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 111100.0}
    launch: 3.059
    tile: 0.03166
    instruction: 0.0067
    step: 0.07071
    residents: 2
    sustained: 233600.0
    bandwidth: 2802.0
    misses: 0.3012
    partials: 1441.0
    overlap: 3.526
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 96
- index: 217
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 279600.0}
    launch: 1.798
    tile: 0.2893
    instruction: 0.0067
    step: 0.06587
    overhang: 0.001472
    residents: 2
    sustained: 238500.0
    bandwidth: 3834.0
    misses: 0.2995
    partials: 1675.0
    overlap: 1.381
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 48
- index: 218
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 247600.0}
    launch: 3.255
    tile: 0.05281
    instruction: 0.0134
    step: 0.09395
    residents: 2
    sustained: 386500.0
    bandwidth: 2528.0
    misses: 0.296
    partials: 1068.0
    overlap: 4.959
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 219
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 420200.0}
    launch: 3.46
    tile: 0.05075
    instruction: 0.0134
    step: 0.2642
    overhang: 0.001205
    residents: 2
    sustained: 501800.0
    bandwidth: 2951.0
    misses: 0.292
    partials: 3143.0
    overlap: 2.833
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 4096
- index: 220
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 764900.0}
    launch: 1.352
    tile: 0.88
    instruction: 0.0269
    step: 0.4447
    overhang: 0.003338
    residents: 2
    sustained: 481800.0
    bandwidth: 3026.0
    misses: 0.3032
    partials: 1675.0
    overlap: 2.793
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 4096
- index: 221
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 844900.0}
    launch: 0.6577
    tile: 1.928
    instruction: 0.0269
    step: 0.09509
    overhang: 0.002729
    sustained: 585200.0
    bandwidth: 3658.0
    misses: 0.3673
    partials: 1675.0
    overlap: 1.856
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 4096
- index: 222
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 602800.0}
    launch: 3.796
    tile: 0.1116
    instruction: 0.0269
    step: 0.1089
    overhang: 0.0017
    sustained: 439500.0
    bandwidth: 2771.0
    misses: 0.3083
    partials: 1790.0
    overlap: 6.776
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 4096
- index: 223
  solution: {block_m: 64, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 1039000.0}
    launch: 1.678
    tile: 1.288
    instruction: 0.0538
    step: 0.4664
    overhang: 0.002141
    residents: 3
    sustained: 425600.0
    bandwidth: 2554.0
    misses: 0.2932
    partials: 1675.0
    overlap: 4.607
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 224
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 709800.0}
    launch: 1.328
    tile: 1.174
    instruction: 0.0538
    step: 0.3166
    overhang: 0.00178
    residents: 2
    sustained: 654300.0
    bandwidth: 2876.0
    misses: 0.2782
    partials: 1675.0
    overlap: 3.37
- index: 225
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 895400.0}
    launch: 2.158
    tile: 1.847
    instruction: 0.1076
    step: 0.354
    overhang: 0.003399
    sustained: 777000.0
    bandwidth: 2466.0
    misses: 0.2922
    partials: 1675.0
    overlap: 7.693
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 226
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1376000.0}
    launch: 1.621
    tile: 3.223
    instruction: 0.1076
    step: 0.2454
    overhang: 0.00291
    sustained: 691600.0
    bandwidth: 2785.0
    misses: 0.2907
    partials: 1675.0
    overlap: 3.401
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 227
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 888300.0}
    launch: 1.941
    tile: 3.855
    instruction: 0.2152
    step: 0.231
    overhang: 0.001982
    sustained: 833300.0
    bandwidth: 2607.0
    misses: 0.3067
    partials: 1675.0
    overlap: 11.98
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 228
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 1023000.0}
    launch: 6.995
    tile: 0.8671
    instruction: 0.2152
    step: 0.2217
    overhang: 0.001978
    sustained: 884500.0
    bandwidth: 3006.0
    misses: 0.2711
    partials: 1056.0
    overlap: 3.788
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 141
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 4608
- index: 229
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 257000.0}
    launch: 2.747
    tile: 0.01388
    instruction: 0.0067
    step: 0.07374
    residents: 2
    sustained: 423300.0
    bandwidth: 2863.0
    misses: 0.3397
    partials: 2359.0
    overlap: 2.812
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 230
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 323300.0}
    launch: 1.755
    tile: 0.01321
    instruction: 0.0067
    step: 0.2276
    overhang: 0.001618
    residents: 2
    sustained: 516100.0
    bandwidth: 3031.0
    misses: 0.2891
    partials: 1675.0
    overlap: 2.868
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 231
  solution: {block_m: 16, block_n: 64, block_k: 512, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 439200.0}
    launch: 1.905
    tile: 0.01308
    instruction: 0.0067
    step: 0.1839
    overhang: 0.002042
    sustained: 381500.0
    bandwidth: 3164.0
    misses: 0.2666
    partials: 1675.0
    overlap: 2.113
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 232
  solution: {block_m: 32, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 657300.0}
    launch: 1.861
    tile: 0.02651
    instruction: 0.0134
    step: 0.2195
    overhang: 0.002
    residents: 2
    sustained: 590100.0
    bandwidth: 3195.0
    misses: 0.3091
    partials: 1675.0
    overlap: 2.331
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 233
  solution: {block_m: 64, block_n: 32, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 1209000.0}
    launch: 2.741
    tile: 0.02546
    instruction: 0.0134
    step: 0.2912
    overhang: 0.003725
    residents: 2
    sustained: 1263000.0
    bandwidth: 2783.0
    misses: 0.2968
    partials: 3748.0
    overlap: 1.876
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1120
- index: 234
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1388000.0}
    launch: 2.279
    tile: 0.05692
    instruction: 0.0269
    step: 0.1026
    overhang: 0.00148
    sustained: 693300.0
    bandwidth: 2964.0
    misses: 0.2553
    partials: 1675.0
    overlap: 3.069
- index: 235
  solution: {block_m: 64, block_n: 96, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1476000.0}
    launch: 2.87
    tile: 0.09052
    instruction: 0.0403
    step: 0.05004
    overhang: 0.0008834
    sustained: 874700.0
    bandwidth: 2968.0
    misses: 0.2839
    partials: 1675.0
    overlap: 2.903
- index: 236
  solution: {block_m: 64, block_n: 128, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 1550000.0}
    launch: 0.7926
    tile: 2.059
    instruction: 0.0538
    step: 0.1245
    overhang: 0.001296
    sustained: 1933000.0
    bandwidth: 3182.0
    misses: 0.4154
    partials: 1675.0
    overlap: 1.822
- index: 237
  solution: {block_m: 64, block_n: 192, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2106000.0}
    launch: 2.255
    tile: 1.362
    instruction: 0.0807
    step: 0.07513
    overhang: 0.001122
    sustained: 1212000.0
    bandwidth: 2845.0
    misses: 0.3573
    partials: 1675.0
    overlap: 2.563
- index: 238
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1759000.0}
    launch: 1.631
    tile: 0.1056
    instruction: 0.0538
    step: 0.06667
    overhang: 0.001145
    sustained: 848000.0
    bandwidth: 4850.0
    misses: 0.3015
    partials: 1675.0
    overlap: 1.977
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 239
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1725000.0}
    launch: 2.628
    tile: 0.32
    instruction: 0.1076
    step: 0.1108
    overhang: 0.001593
    sustained: 1259000.0
    bandwidth: 2629.0
    misses: 0.299
    partials: 1675.0
    overlap: 4.556
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 240
  solution: {block_m: 128, block_n: 144, block_k: 128, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1488000.0}
    launch: 2.946
    tile: 0.5073
    instruction: 0.121
    step: 0.1391
    overhang: 0.001771
    sustained: 2492000.0
    bandwidth: 2825.0
    misses: 0.3378
    partials: 1675.0
    overlap: 2.699
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 241
  solution: {block_m: 128, block_n: 192, block_k: 128, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1863000.0}
    launch: 2.729
    tile: 1.143
    instruction: 0.1614
    step: 0.1267
    overhang: 0.001467
    sustained: 3125000.0
    bandwidth: 2830.0
    misses: 0.4771
    partials: 1675.0
    overlap: 2.544
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 242
  solution: {block_m: 128, block_n: 256, block_k: 128, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1899000.0}
    launch: 1.759
    tile: 3.127
    instruction: 0.2152
    step: 0.2002
    overhang: 0.001877
    sustained: 2443000.0
    bandwidth: 2613.0
    misses: 0.3768
    partials: 1675.0
    overlap: 3.132
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 243
  solution: {block_m: 192, block_n: 128, block_k: 128, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1785000.0}
    launch: 2.427
    tile: 0.9225
    instruction: 0.1614
    step: 0.1173
    overhang: 0.001318
    sustained: 3012000.0
    bandwidth: 2540.0
    misses: 0.6531
    partials: 1675.0
    overlap: 2.779
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 244
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 16, stages: 7, load: tma}
  rating:
    ideals: {4096: 32760.0}
    launch: 2.935
    tile: 0.01326
    instruction: 0.0017
    step: 0.2569
    overhang: 0.001784
    residents: 4
    sustained: 69100.0
    bandwidth: 1876.0
    misses: 0.3003
    partials: 1262.0
    overlap: 3.165
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 245
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 91710.0}
    launch: 2.453
    tile: 0.07244
    instruction: 0.0067
    step: 0.1747
    overhang: 0.002
    sustained: 78420.0
    bandwidth: 3083.0
    misses: 0.4203
    partials: 434.0
    overlap: 9.218
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 208
- index: 246
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 183400.0}
    launch: 1.837
    tile: 0.1058
    instruction: 0.0134
    step: 0.1302
    overhang: 0.001992
    sustained: 167000.0
    bandwidth: 3130.0
    misses: 0.295
    partials: 1675.0
    overlap: 2.8
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 247
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 276600.0}
    launch: 3.189
    tile: 0.09049
    instruction: 0.0134
    step: 0.2985
    overhang: 0.001545
    residents: 2
    sustained: 262600.0
    bandwidth: 3022.0
    misses: 0.3144
    partials: 2997.0
    overlap: 3.522
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 248
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 147000.0}
    launch: 2.688
    tile: 0.1854
    instruction: 0.0134
    step: 0.2297
    overhang: 0.002021
    sustained: 147900.0
    bandwidth: 3007.0
    misses: 0.3628
    partials: 1062.0
    overlap: 5.286
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 249
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 282200.0}
    launch: 1.474
    tile: 0.1997
    instruction: 0.0269
    step: 0.3739
    overhang: 0.001166
    residents: 2
    sustained: 226500.0
    bandwidth: 3503.0
    misses: 0.2981
    partials: 1675.0
    overlap: 2.31
- index: 250
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 372200.0}
    launch: 2.913
    tile: 1.277
    instruction: 0.0538
    step: 0.1003
    overhang: 0.002009
    sustained: 282800.0
    bandwidth: 2836.0
    misses: 0.3347
    partials: 2237.0
    overlap: 9.132
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 5088
- index: 251
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 449300.0}
    launch: 1.991
    tile: 1.768
    instruction: 0.1076
    step: 0.1328
    overhang: 0.001709
    sustained: 345500.0
    bandwidth: 2693.0
    misses: 0.3116
    partials: 1675.0
    overlap: 3.928
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 252
  solution: {block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 475200.0}
    launch: 2.282
    tile: 4.772
    instruction: 0.2152
    step: 0.2345
    overhang: 0.002047
    sustained: 455400.0
    bandwidth: 2808.0
    misses: 0.3007
    partials: 1675.0
    overlap: 6.255
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 253
  solution: {block_m: 16, block_n: 32, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 63880.0}
    launch: 2.406
    tile: 0.02647
    instruction: 0.0034
    step: 0.4155
    residents: 9
    sustained: 35650.0
    bandwidth: 2681.0
    misses: 0.2889
    partials: 915.7
    overlap: 4.2
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 176
- index: 254
  solution: {block_m: 16, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 111900.0}
    launch: 2.249
    tile: 0.05235
    instruction: 0.0067
    step: 0.3691
    residents: 10
    sustained: 51080.0
    bandwidth: 2835.0
    misses: 0.2643
    partials: 1027.0
    overlap: 2.903
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 176
- index: 255
  solution: {block_m: 32, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 137000.0}
    launch: 2.168
    tile: 0.133
    instruction: 0.0134
    step: 0.4004
    residents: 8
    sustained: 71690.0
    bandwidth: 2906.0
    misses: 0.2719
    partials: 987.7
    overlap: 2.922
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 256
  solution: {block_m: 64, block_n: 32, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 35510.0}
    launch: 2.211
    tile: 0.09705
    instruction: 0.0134
    step: 0.3333
    residents: 6
    sustained: 157800.0
    bandwidth: 1063.0
    misses: 0.3037
    partials: 2404.0
    overlap: 11.66
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 768
- index: 257
  solution: {block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 98990.0}
    launch: 3.043
    tile: 8.385
    instruction: 0.2152
    step: 0.3473
    sustained: 220400.0
    bandwidth: 2680.0
    misses: 0.3141
    partials: 1675.0
    overlap: 1.552
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 258
  solution: {block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 96080.0}
    launch: 5.226
    tile: 3.367
    instruction: 0.2152
    step: 0.3536
    sustained: 422900.0
    bandwidth: 1835.0
    misses: 0.2957
    partials: 2831.0
    overlap: 1.541
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
