version: 1
target: sm90
measured: true
origin: fitted to 1583 problems on NVIDIA H100 80GB HBM3
provenance: {device: NVIDIA H100 80GB HBM3, torch: 2.11.0+cu130, triton: 3.6.0}
speedups:
  float32 NT: {1: 0.59, 17: 0.71, 65: 0.61, 257: 0.27, 1025: 0.49}
  float32 other: {1: 0.98, 17: 1.13, 65: 0.99, 1025: 0.97}
  fp8 NT: {1: 2.08, 17: 1.72, 65: 1.24, 257: 1.24, 1025: 1.09, 4097: 1.02}
  fp8_fast NT: {1: 1.22, 17: 1.32, 65: 1.25, 257: 1.1, 1025: 1.02, 4097: 1.04}
  half NN: {1: 1.25, 17: 1.17, 65: 1.14, 257: 1.0, 1025: 1.0, 4097: 1.01}
  half NT: {1: 1.21, 17: 1.18, 65: 1.1, 257: 1.03, 1025: 1.01, 4097: 1.03}
  half TN: {1: 1.3, 17: 1.18, 65: 1.22, 257: 1.07, 1025: 0.99, 4097: 1.04}
  half grouped: {1: 1.46, 17: 1.29, 65: 1.29, 257: 1.23, 1025: 1.08}
  half portable: {1: 0.86, 17: 1.02, 257: 0.79, 1025: 0.81, 4097: 0.88}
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
      indices: [12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: fp8_block NT
    library:
      type: GranularitySelection
      indices: [32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: fp8_fast NT
    library:
      type: GranularitySelection
      indices: [46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NN
    library:
      type: GranularitySelection
      indices: [65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91,
        92]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NT
    library:
      type: GranularitySelection
      indices: [93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115,
        116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half TN
    library:
      type: GranularitySelection
      indices: [133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154,
        155, 156, 157, 158]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half grouped
    library:
      type: GranularitySelection
      indices: [159, 160, 161, 162, 163, 164, 165, 166]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half portable
    library:
      type: GranularitySelection
      indices: [167, 168, 169, 170, 171, 172, 173, 174, 175, 176]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half unaligned
    library:
      type: GranularitySelection
      indices: [177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half unaligned output
    library:
      type: GranularitySelection
      indices: [191, 192, 193, 194, 195, 196, 197, 198, 199, 200, 201, 202, 203, 204, 205]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: int8 NT
    library:
      type: GranularitySelection
      indices: [206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: tf32 NT
    library:
      type: GranularitySelection
      indices: [221, 222, 223, 224, 225, 226, 227, 228, 229]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: tf32 other
    library:
      type: GranularitySelection
      indices: [230, 231, 232, 233, 234, 235]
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
    ideals: {4096: 255500.0}
    launch: 2.081
    tile: 0.01327
    instruction: 0.006997
    step: 0.09342
    residents: 2
    sustained: 370000.0
    bandwidth: 2888.0
    misses: 0.2983
    partials: 1675.0
    overlap: 2.69
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 13
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 255400.0}
    launch: 2.996
    tile: 0.01308
    instruction: 0.0067
    step: 0.1407
    residents: 2
    sustained: 477000.0
    bandwidth: 2813.0
    misses: 0.3043
    partials: 1567.0
    overlap: 2.737
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 14
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 499800.0}
    launch: 2.684
    tile: 0.01339
    instruction: 0.007136
    step: 0.3023
    overhang: 0.001767
    residents: 2
    sustained: 284100.0
    bandwidth: 2943.0
    misses: 0.3033
    partials: 1675.0
    overlap: 2.757
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 15
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 673800.0}
    launch: 2.695
    tile: 0.02644
    instruction: 0.0134
    step: 0.2393
    residents: 2
    sustained: 762000.0
    bandwidth: 2406.0
    misses: 0.3151
    partials: 869.1
    overlap: 3.913
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 392
- index: 16
  solution: {block_m: 32, block_n: 64, block_k: 512, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 364600.0}
    launch: 2.684
    tile: 0.02773
    instruction: 0.01417
    step: 0.2329
    overhang: 0.002
    sustained: 310200.0
    bandwidth: 2573.0
    misses: 0.2755
    partials: 1675.0
    overlap: 8.952
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 392
- index: 17
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1056000.0}
    launch: 2.268
    tile: 0.1359
    instruction: 0.1959
    step: 0.1092
    overhang: 0.002106
    sustained: 894200.0
    bandwidth: 2728.0
    misses: 0.3107
    partials: 1675.0
    overlap: 5.73
- index: 18
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 976500.0}
    launch: 2.58
    tile: 0.195
    instruction: 0.06491
    step: 0.08751
    overhang: 0.001786
    sustained: 942700.0
    bandwidth: 2769.0
    misses: 0.3126
    partials: 1675.0
    overlap: 4.892
- index: 19
  solution: {block_m: 64, block_n: 192, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1119000.0}
    launch: 2.285
    tile: 0.1967
    instruction: 0.357
    step: 0.1301
    overhang: 0.00198
    sustained: 1110000.0
    bandwidth: 2628.0
    misses: 0.2978
    partials: 1675.0
    overlap: 4.197
- index: 20
  solution: {block_m: 96, block_n: 128, block_k: 128, group_m: 16, stages: 7, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1338000.0}
    launch: 2.881
    tile: 0.1983
    instruction: 0.282
    step: 0.09949
    overhang: 0.001605
    sustained: 1163000.0
    bandwidth: 2675.0
    misses: 0.2802
    partials: 1675.0
    overlap: 3.73
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 21
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1858000.0}
    launch: 2.714
    tile: 0.1357
    instruction: 0.2023
    step: 0.06346
    overhang: 0.0008675
    sustained: 967900.0
    bandwidth: 2828.0
    misses: 0.3128
    partials: 1675.0
    overlap: 2.373
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 22
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2084000.0}
    launch: 2.349
    tile: 0.2628
    instruction: 0.4736
    step: 0.1186
    overhang: 0.002402
    sustained: 1423000.0
    bandwidth: 2522.0
    misses: 0.2991
    partials: 1675.0
    overlap: 3.586
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 23
  solution: {block_m: 128, block_n: 160, block_k: 128, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1546000.0}
    launch: 3.031
    tile: 0.3328
    instruction: 0.5708
    step: 0.1394
    overhang: 0.001991
    sustained: 1453000.0
    bandwidth: 2454.0
    misses: 0.2961
    partials: 1675.0
    overlap: 4.601
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 24
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1795000.0}
    launch: 2.699
    tile: 0.5383
    instruction: 0.6033
    step: 0.2091
    overhang: 0.001906
    sustained: 1647000.0
    bandwidth: 2426.0
    misses: 0.3053
    partials: 1675.0
    overlap: 4.644
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 25
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1644000.0}
    launch: 3.817
    tile: 0.5409
    instruction: 0.4772
    step: 0.193
    overhang: 0.001583
    sustained: 1849000.0
    bandwidth: 2262.0
    misses: 0.306
    partials: 1834.0
    overlap: 5.033
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 40
- index: 26
  solution: {block_m: 128, block_n: 288, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1624000.0}
    launch: 2.528
    tile: 0.6005
    instruction: 0.8601
    step: 0.2281
    overhang: 0.00198
    sustained: 1625000.0
    bandwidth: 2253.0
    misses: 0.308
    partials: 1675.0
    overlap: 4.638
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 27
  solution: {block_m: 144, block_n: 128, block_k: 128, group_m: 14, stages: 6, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1387000.0}
    launch: 2.451
    tile: 0.3006
    instruction: 0.4368
    step: 0.147
    overhang: 0.002341
    sustained: 1485000.0
    bandwidth: 2496.0
    misses: 0.2862
    partials: 1675.0
    overlap: 4.489
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 28
  solution: {block_m: 192, block_n: 128, block_k: 128, group_m: 10, stages: 5, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1686000.0}
    launch: 2.7
    tile: 0.4009
    instruction: 0.5539
    step: 0.1998
    overhang: 0.003216
    sustained: 1519000.0
    bandwidth: 2514.0
    misses: 0.3002
    partials: 1675.0
    overlap: 4.807
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 33
- index: 29
  solution: {block_m: 256, block_n: 128, block_k: 128, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 1810000.0}
    launch: 2.526
    tile: 0.5357
    instruction: 0.5305
    step: 0.2761
    overhang: 0.002689
    sustained: 1867000.0
    bandwidth: 2425.0
    misses: 0.3155
    partials: 1675.0
    overlap: 3.348
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 72
- index: 30
  solution: {block_m: 272, block_n: 128, block_k: 128, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1508000.0}
    launch: 2.578
    tile: 0.5735
    instruction: 0.6558
    step: 0.2296
    overhang: 0.002005
    sustained: 1875000.0
    bandwidth: 2914.0
    misses: 0.3036
    partials: 1675.0
    overlap: 4.102
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 31
  solution: {block_m: 272, block_n: 128, block_k: 128, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1479000.0}
    launch: 4.476
    tile: 0.5345
    instruction: 0.3464
    step: 0.2072
    overhang: 0.002406
    sustained: 1776000.0
    bandwidth: 2630.0
    misses: 0.3281
    partials: 1804.0
    overlap: 4.685
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 130
- index: 32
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
- index: 33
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
- index: 34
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
- index: 35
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
- index: 36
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
- index: 37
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
- index: 38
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
- index: 39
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
- index: 40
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
- index: 41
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
- index: 42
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
- index: 43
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
- index: 44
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
- index: 45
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
- index: 46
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
- index: 47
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
- index: 48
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
- index: 49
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
- index: 50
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
- index: 51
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
- index: 52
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
- index: 53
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
- index: 54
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
- index: 55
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
- index: 56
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
- index: 57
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
- index: 58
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
- index: 59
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
- index: 60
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
- index: 61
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
- index: 62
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
- index: 63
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
- index: 64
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
- index: 65
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 168100.0}
    launch: 1.79
    tile: 0.03049
    instruction: 0.0067
    step: 0.06548
    residents: 2
    sustained: 95100.0
    bandwidth: 2996.0
    misses: 0.3007
    partials: 1675.0
    overlap: 2.81
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 96
- index: 66
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 163100.0}
    launch: 2.917
    tile: 0.02527
    instruction: 0.0067
    step: 0.06082
    residents: 2
    sustained: 259000.0
    bandwidth: 2866.0
    misses: 0.3508
    partials: 1371.0
    overlap: 2.744
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 67
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 251300.0}
    launch: 1.883
    tile: 0.03342
    instruction: 0.0067
    step: 0.1575
    overhang: 0.001996
    sustained: 83430.0
    bandwidth: 2944.0
    misses: 0.3114
    partials: 1675.0
    overlap: 4.73
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 68
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 5, transposed: true}
  rating:
    ideals: {4096: 153100.0}
    launch: 1.769
    tile: 0.04931
    instruction: 0.0134
    step: 0.1426
    residents: 2
    sustained: 115600.0
    bandwidth: 2857.0
    misses: 0.2998
    partials: 1675.0
    overlap: 4.467
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 69
  solution: {block_m: 16, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 271900.0}
    launch: 1.932
    tile: 0.06078
    instruction: 0.0134
    step: 0.1345
    overhang: 0.002554
    sustained: 160600.0
    bandwidth: 2963.0
    misses: 0.3
    partials: 1675.0
    overlap: 2.851
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 240
- index: 70
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 529000.0}
    launch: 1.911
    tile: 0.3957
    instruction: 0.0134
    step: 0.07517
    overhang: 0.001552
    sustained: 243300.0
    bandwidth: 2900.0
    misses: 0.2986
    partials: 1675.0
    overlap: 4.146
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 416
- index: 71
  solution: {block_m: 32, block_n: 128, block_k: 64, stages: 5, transposed: true}
  rating:
    ideals: {4096: 350500.0}
    launch: 2.152
    tile: 0.105
    instruction: 0.0269
    step: 0.1536
    residents: 2
    sustained: 290100.0
    bandwidth: 2781.0
    misses: 0.3
    partials: 1675.0
    overlap: 5.075
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 336
- index: 72
  solution: {block_m: 48, block_n: 64, block_k: 128, group_m: 16, stages: 7, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 583200.0}
    launch: 1.922
    tile: 0.4845
    instruction: 0.0202
    step: 0.09879
    overhang: 0.002246
    sustained: 232900.0
    bandwidth: 2932.0
    misses: 0.3022
    partials: 1675.0
    overlap: 3.581
- index: 73
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 554800.0}
    launch: 1.964
    tile: 0.4215
    instruction: 0.0134
    step: 0.1404
    overhang: 0.002634
    sustained: 251200.0
    bandwidth: 2958.0
    misses: 0.3012
    partials: 1675.0
    overlap: 3.085
- index: 74
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 432400.0}
    launch: 2.765
    tile: 0.05041
    instruction: 0.0134
    step: 0.1541
    overhang: 0.003396
    residents: 2
    sustained: 338200.0
    bandwidth: 3045.0
    misses: 0.3328
    partials: 1810.0
    overlap: 1.845
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 75
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 908400.0}
    launch: 1.767
    tile: 0.3874
    instruction: 0.0269
    step: 0.1725
    overhang: 0.002197
    sustained: 491500.0
    bandwidth: 2868.0
    misses: 0.2949
    partials: 1675.0
    overlap: 3.269
- index: 76
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 509900.0}
    launch: 2.922
    tile: 0.2685
    instruction: 0.0269
    step: 0.1793
    overhang: 0.004721
    sustained: 745600.0
    bandwidth: 2802.0
    misses: 0.4019
    partials: 1476.0
    overlap: 2.547
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 77
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 749400.0}
    launch: 2.327
    tile: 0.1929
    instruction: 0.0538
    step: 0.1107
    overhang: 0.003023
    sustained: 501400.0
    bandwidth: 2765.0
    misses: 0.299
    partials: 1675.0
    overlap: 8.139
- index: 78
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1014000.0}
    launch: 2.01
    tile: 0.2049
    instruction: 0.1076
    step: 0.1448
    overhang: 0.001563
    sustained: 1228000.0
    bandwidth: 2958.0
    misses: 0.2435
    partials: 1675.0
    overlap: 2.379
- index: 79
  solution: {block_m: 64, block_n: 320, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1086000.0}
    launch: 2.085
    tile: 0.3366
    instruction: 0.1345
    step: 0.1598
    overhang: 0.001856
    sustained: 1072000.0
    bandwidth: 2937.0
    misses: 0.3121
    partials: 1675.0
    overlap: 2.363
- index: 80
  solution: {block_m: 80, block_n: 128, block_k: 64, group_m: 16, stages: 7, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 793600.0}
    launch: 2.007
    tile: 0.5615
    instruction: 0.0672
    step: 0.1263
    overhang: 0.003301
    sustained: 864100.0
    bandwidth: 2985.0
    misses: 0.2927
    partials: 1675.0
    overlap: 2.79
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 4480
- index: 81
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 991400.0}
    launch: 3.919
    tile: 0.5962
    instruction: 0.1076
    step: 0.1627
    overhang: 0.002829
    sustained: 1228000.0
    bandwidth: 2783.0
    misses: 0.2951
    partials: 2350.0
    overlap: 3.353
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 48
- index: 82
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 944400.0}
    launch: 2.45
    tile: 0.6791
    instruction: 0.1614
    step: 0.1875
    overhang: 0.00221
    sustained: 928800.0
    bandwidth: 2795.0
    misses: 0.3416
    partials: 1675.0
    overlap: 4.365
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 83
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 924800.0}
    launch: 2.141
    tile: 1.709
    instruction: 0.2152
    step: 0.2562
    overhang: 0.004481
    sustained: 978100.0
    bandwidth: 2891.0
    misses: 0.3007
    partials: 1675.0
    overlap: 4.131
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 84
  solution: {block_m: 128, block_n: 288, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 857000.0}
    launch: 2.779
    tile: 2.593
    instruction: 0.2421
    step: 0.2314
    overhang: 0.001997
    sustained: 761900.0
    bandwidth: 2691.0
    misses: 0.2999
    partials: 1675.0
    overlap: 6.78
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 85
  solution: {block_m: 160, block_n: 128, block_k: 64, group_m: 12, stages: 6, schedule: tandem, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 885300.0}
    launch: 1.933
    tile: 1.659
    instruction: 0.1345
    step: 0.1378
    overhang: 0.001998
    sustained: 739800.0
    bandwidth: 2756.0
    misses: 0.2968
    partials: 1675.0
    overlap: 5.61
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 86
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 16}
  rating:
    ideals: {4096: 1003000.0}
    launch: 2.562
    tile: 0.4627
    instruction: 0.1614
    step: 0.1911
    overhang: 0.002192
    sustained: 917500.0
    bandwidth: 2815.0
    misses: 0.3541
    partials: 1675.0
    overlap: 3.53
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 87
  solution: {block_m: 208, block_n: 128, block_k: 64, group_m: 9, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 16}
  rating:
    ideals: {4096: 808400.0}
    launch: 2.9
    tile: 0.5169
    instruction: 0.1748
    step: 0.1634
    overhang: 0.00176
    sustained: 841200.0
    bandwidth: 2864.0
    misses: 0.3081
    partials: 1675.0
    overlap: 4.229
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 88
  solution: {block_m: 224, block_n: 128, block_k: 64, group_m: 9, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 967900.0}
    launch: 1.811
    tile: 1.72
    instruction: 0.1883
    step: 0.1847
    overhang: 0.002334
    sustained: 1069000.0
    bandwidth: 3893.0
    misses: 0.3195
    partials: 1675.0
    overlap: 2.473
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 73
- index: 89
  solution: {block_m: 256, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 936200.0}
    launch: 2.207
    tile: 1.612
    instruction: 0.2152
    step: 0.2178
    overhang: 0.002016
    sustained: 967300.0
    bandwidth: 2811.0
    misses: 0.2968
    partials: 1675.0
    overlap: 3.875
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 90
  solution: {block_m: 256, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 864200.0}
    launch: 6.544
    tile: 1.686
    instruction: 0.2152
    step: 0.2223
    overhang: 0.003332
    sustained: 1021000.0
    bandwidth: 2695.0
    misses: 0.4062
    partials: 3102.0
    overlap: 4.778
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 94
- index: 91
  solution: {block_m: 272, block_n: 128, block_k: 64, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 851300.0}
    launch: 5.373
    tile: 0.8947
    instruction: 0.2286
    step: 0.2167
    overhang: 0.00174
    sustained: 835700.0
    bandwidth: 3228.0
    misses: 0.7523
    partials: 1953.0
    overlap: 5.734
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 253
- index: 92
  solution: {block_m: 304, block_n: 128, block_k: 64, group_m: 6, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 16}
  rating:
    ideals: {4096: 817900.0}
    launch: 2.206
    tile: 2.961
    instruction: 0.2555
    step: 0.2331
    overhang: 0.002001
    sustained: 754800.0
    bandwidth: 2713.0
    misses: 0.3001
    partials: 1675.0
    overlap: 7.93
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 93
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 147200.0}
    launch: 2.945
    tile: 0.02268
    instruction: 0.0067
    step: 0.09479
    residents: 2
    sustained: 176800.0
    bandwidth: 2783.0
    misses: 0.3021
    partials: 1575.0
    overlap: 2.971
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 94
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 205100.0}
    launch: 1.749
    tile: 0.1974
    instruction: 0.0067
    step: 0.08487
    overhang: 0.0009568
    sustained: 267100.0
    bandwidth: 3034.0
    misses: 0.2826
    partials: 1675.0
    overlap: 2.177
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 202
- index: 95
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 315900.0}
    launch: 2.087
    tile: 0.02969
    instruction: 0.006962
    step: 0.1111
    overhang: 0.001669
    sustained: 193500.0
    bandwidth: 2947.0
    misses: 0.2368
    partials: 1675.0
    overlap: 2.652
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 224
- index: 96
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 251700.0}
    launch: 1.67
    tile: 0.0427
    instruction: 0.0134
    step: 0.3591
    overhang: 0.0008003
    residents: 4
    sustained: 344800.0
    bandwidth: 2871.0
    misses: 0.2998
    partials: 1675.0
    overlap: 2.216
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 97
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 226100.0}
    launch: 2.884
    tile: 0.06383
    instruction: 0.0134
    step: 0.08177
    residents: 2
    sustained: 451800.0
    bandwidth: 2679.0
    misses: 0.3006
    partials: 1872.0
    overlap: 4.037
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 426
- index: 98
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 743200.0}
    launch: 1.818
    tile: 0.4263
    instruction: 0.0134
    step: 0.1343
    overhang: 0.002542
    sustained: 322600.0
    bandwidth: 2936.0
    misses: 0.3119
    partials: 1675.0
    overlap: 2.658
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 99
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 535100.0}
    launch: 2.145
    tile: 0.09064
    instruction: 0.02735
    step: 0.144
    overhang: 0.001872
    sustained: 366700.0
    bandwidth: 2849.0
    misses: 0.3464
    partials: 1675.0
    overlap: 3.545
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 480
- index: 100
  solution: {block_m: 64, block_n: 16, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 389900.0}
    launch: 2.221
    tile: 0.02752
    instruction: 0.007028
    step: 0.07446
    overhang: 0.006848
    sustained: 206000.0
    bandwidth: 2615.0
    misses: 0.3005
    partials: 1675.0
    overlap: 2.677
- index: 101
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 563300.0}
    launch: 2.091
    tile: 0.05839
    instruction: 0.03908
    step: 0.04743
    overhang: 0.006866
    sustained: 297400.0
    bandwidth: 2947.0
    misses: 0.2873
    partials: 1675.0
    overlap: 2.76
- index: 102
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 434500.0}
    launch: 3.074
    tile: 0.05556
    instruction: 0.0134
    step: 0.1181
    overhang: 0.002958
    residents: 2
    sustained: 440200.0
    bandwidth: 3031.0
    misses: 0.279
    partials: 2948.0
    overlap: 1.782
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 103
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 693200.0}
    launch: 2.149
    tile: 0.3749
    instruction: 0.05705
    step: 0.1121
    overhang: 0.002114
    sustained: 569300.0
    bandwidth: 2666.0
    misses: 0.4133
    partials: 1675.0
    overlap: 3.35
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 104
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 800700.0}
    launch: 1.977
    tile: 0.1139
    instruction: 0.06476
    step: 0.05454
    overhang: 0.006386
    sustained: 468700.0
    bandwidth: 2938.0
    misses: 0.2241
    partials: 1675.0
    overlap: 3.005
- index: 105
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1587000.0}
    launch: 2.011
    tile: 1.66
    instruction: 0.0269
    step: 0.04617
    overhang: 0.001574
    sustained: 862500.0
    bandwidth: 3077.0
    misses: 0.3073
    partials: 4163.0
    overlap: 1.325
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 106
  solution: {block_m: 64, block_n: 96, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 820500.0}
    launch: 1.914
    tile: 0.5156
    instruction: 0.1047
    step: 0.1993
    overhang: 0.005365
    sustained: 601700.0
    bandwidth: 2877.0
    misses: 0.2093
    partials: 1675.0
    overlap: 3.053
- index: 107
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1023000.0}
    launch: 1.832
    tile: 0.5297
    instruction: 0.1454
    step: 0.1002
    overhang: 0.002679
    sustained: 573900.0
    bandwidth: 2751.0
    misses: 0.2405
    partials: 1675.0
    overlap: 3.435
- index: 108
  solution: {block_m: 64, block_n: 160, block_k: 64, group_m: 16, stages: 7, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 825600.0}
    launch: 2.035
    tile: 0.5964
    instruction: 0.2227
    step: 0.09868
    overhang: 0.001578
    sustained: 662800.0
    bandwidth: 2689.0
    misses: 0.2156
    partials: 1675.0
    overlap: 4.512
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 4096
- index: 109
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 1019000.0}
    launch: 1.038
    tile: 2.442
    instruction: 0.1831
    step: 0.09615
    overhang: 0.00185
    sustained: 977200.0
    bandwidth: 2720.0
    misses: 1.389
    partials: 1675.0
    overlap: 2.752
- index: 110
  solution: {block_m: 80, block_n: 256, block_k: 64, group_m: 16, stages: 5, schedule: tandem, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 761000.0}
    launch: 2.181
    tile: 1.487
    instruction: 0.1081
    step: 0.1623
    overhang: 0.001973
    sustained: 758100.0
    bandwidth: 2664.0
    misses: 0.2948
    partials: 1675.0
    overlap: 4.224
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 111
  solution: {block_m: 96, block_n: 64, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 321500.0}
    launch: 2.781
    tile: 0.1693
    instruction: 0.0403
    step: 0.1763
    overhang: 0.002005
    sustained: 397900.0
    bandwidth: 2649.0
    misses: 0.05702
    partials: 2454.0
    overlap: 6.484
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 6656
- index: 112
  solution: {block_m: 96, block_n: 128, block_k: 64, group_m: 16, stages: 7, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 854100.0}
    launch: 2.467
    tile: 0.3483
    instruction: 0.1252
    step: 0.157
    overhang: 0.002912
    sustained: 617200.0
    bandwidth: 2737.0
    misses: 0.2579
    partials: 1675.0
    overlap: 5.384
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 113
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 942200.0}
    launch: 2.382
    tile: 0.3577
    instruction: 0.1001
    step: 0.1294
    overhang: 0.001835
    sustained: 672800.0
    bandwidth: 2638.0
    misses: 0.2335
    partials: 1675.0
    overlap: 7.492
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 114
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 996000.0}
    launch: 3.299
    tile: 1.332
    instruction: 0.1076
    step: 0.2866
    overhang: 0.004071
    sustained: 642600.0
    bandwidth: 2498.0
    misses: 0.8794
    partials: 2204.0
    overlap: 5.654
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 115
  solution: {block_m: 128, block_n: 160, block_k: 64, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 860000.0}
    launch: 1.968
    tile: 1.544
    instruction: 0.2289
    step: 0.1506
    overhang: 0.002454
    sustained: 790700.0
    bandwidth: 2572.0
    misses: 0.3065
    partials: 1675.0
    overlap: 5.585
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 116
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 935700.0}
    launch: 2.855
    tile: 0.5782
    instruction: 0.2042
    step: 0.1503
    overhang: 0.005558
    sustained: 866100.0
    bandwidth: 2609.0
    misses: 0.3146
    partials: 1675.0
    overlap: 4.983
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 117
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 936900.0}
    launch: 2.466
    tile: 2.056
    instruction: 0.277
    step: 0.2166
    overhang: 0.001991
    sustained: 869600.0
    bandwidth: 2628.0
    misses: 0.2827
    partials: 1675.0
    overlap: 5.203
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 118
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 941900.0}
    launch: 2.672
    tile: 2.011
    instruction: 0.2967
    step: 0.2018
    overhang: 0.001973
    sustained: 912800.0
    bandwidth: 2603.0
    misses: 0.3028
    partials: 1675.0
    overlap: 4.531
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 119
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 860300.0}
    launch: 5.653
    tile: 1.427
    instruction: 0.2152
    step: 0.2789
    overhang: 0.001077
    sustained: 1113000.0
    bandwidth: 2396.0
    misses: 0.4305
    partials: 2448.0
    overlap: 4.2
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 120
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 896100.0}
    launch: 3.673
    tile: 1.327
    instruction: 0.2152
    step: 0.2634
    overhang: 0.00276
    sustained: 871000.0
    bandwidth: 2381.0
    misses: 0.426
    partials: 1935.0
    overlap: 6.033
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 121
  solution: {block_m: 128, block_n: 288, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 921800.0}
    launch: 2.509
    tile: 2.352
    instruction: 0.3122
    step: 0.2253
    overhang: 0.002
    sustained: 835400.0
    bandwidth: 2586.0
    misses: 0.2963
    partials: 1675.0
    overlap: 4.573
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 122
  solution: {block_m: 144, block_n: 128, block_k: 64, group_m: 14, stages: 6, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 797900.0}
    launch: 1.902
    tile: 1.215
    instruction: 0.07365
    step: 0.1763
    overhang: 0.004416
    sustained: 739600.0
    bandwidth: 2627.0
    misses: 0.2633
    partials: 1675.0
    overlap: 5.577
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 123
  solution: {block_m: 160, block_n: 128, block_k: 64, group_m: 12, stages: 6, schedule: tandem, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 844300.0}
    launch: 1.745
    tile: 1.703
    instruction: 0.1104
    step: 0.2575
    overhang: 0.003986
    sustained: 746400.0
    bandwidth: 2563.0
    misses: 0.2615
    partials: 1675.0
    overlap: 7.159
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 124
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 4, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 1076000.0}
    launch: 2.29
    tile: 0.7563
    instruction: 0.09427
    step: 0.3112
    overhang: 0.001562
    sustained: 1029000.0
    bandwidth: 2755.0
    misses: 0.8199
    partials: 1675.0
    overlap: 3.013
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 48
- index: 125
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 5, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 920900.0}
    launch: 1.92
    tile: 1.579
    instruction: 0.1758
    step: 0.2166
    overhang: 0.0039
    sustained: 829500.0
    bandwidth: 2567.0
    misses: 0.2965
    partials: 1675.0
    overlap: 5.532
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 126
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 5, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 826400.0}
    launch: 3.221
    tile: 0.2896
    instruction: 0.1614
    step: 0.2244
    overhang: 0.001384
    sustained: 1222000.0
    bandwidth: 3115.0
    misses: 0.1327
    partials: 1753.0
    overlap: 2.682
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 127
  solution: {block_m: 208, block_n: 128, block_k: 64, group_m: 9, stages: 5, schedule: tandem, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 858500.0}
    launch: 5.921
    tile: 0.6277
    instruction: 0.1748
    step: 0.209
    overhang: 0.002404
    sustained: 705300.0
    bandwidth: 2665.0
    misses: 0.08551
    partials: 1972.0
    overlap: 6.822
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 79
- index: 128
  solution: {block_m: 224, block_n: 128, block_k: 64, group_m: 9, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 914800.0}
    launch: 1.998
    tile: 1.785
    instruction: 0.09498
    step: 0.1852
    overhang: 0.002003
    sustained: 929700.0
    bandwidth: 2697.0
    misses: 0.3422
    partials: 1675.0
    overlap: 3.411
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 129
  solution: {block_m: 256, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 953300.0}
    launch: 2.138
    tile: 1.881
    instruction: 0.1549
    step: 0.2132
    overhang: 0.001882
    sustained: 903700.0
    bandwidth: 2605.0
    misses: 0.3018
    partials: 1675.0
    overlap: 4.212
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 67
- index: 130
  solution: {block_m: 256, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 934500.0}
    launch: 4.945
    tile: 1.304
    instruction: 0.2152
    step: 0.3073
    overhang: 0.0026
    sustained: 896200.0
    bandwidth: 2611.0
    misses: 0.1553
    partials: 2077.0
    overlap: 4.24
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 48
- index: 131
  solution: {block_m: 272, block_n: 128, block_k: 64, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 850500.0}
    launch: 4.316
    tile: 1.584
    instruction: 0.2286
    step: 0.239
    overhang: 0.002092
    sustained: 918800.0
    bandwidth: 2528.0
    misses: 0.08987
    partials: 2109.0
    overlap: 4.187
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 132
  solution: {block_m: 288, block_n: 128, block_k: 64, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 914400.0}
    launch: 2.051
    tile: 2.468
    instruction: 0.1955
    step: 0.2008
    overhang: 0.002666
    sustained: 877500.0
    bandwidth: 2525.0
    misses: 0.3078
    partials: 1675.0
    overlap: 4.227
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 60
- index: 133
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 130800.0}
    launch: 1.73
    tile: 0.02643
    instruction: 0.0067
    step: 0.152
    residents: 5
    sustained: 65580.0
    bandwidth: 2668.0
    misses: 0.299
    partials: 1675.0
    overlap: 6.904
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 96
- index: 134
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 96730.0}
    launch: 2.83
    tile: 0.02655
    instruction: 0.0067
    step: 0.1046
    residents: 2
    sustained: 213600.0
    bandwidth: 2935.0
    misses: 0.3134
    partials: 2012.0
    overlap: 2.983
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 135
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 238400.0}
    launch: 1.912
    tile: 0.1197
    instruction: 0.0067
    step: 0.09689
    overhang: 0.002333
    sustained: 212100.0
    bandwidth: 2908.0
    misses: 0.2999
    partials: 1675.0
    overlap: 1.924
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 192
- index: 136
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 315200.0}
    launch: 1.875
    tile: 0.04594
    instruction: 0.0067
    step: 0.1192
    overhang: 0.002777
    sustained: 202800.0
    bandwidth: 3007.0
    misses: 0.3027
    partials: 1675.0
    overlap: 1.6
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 192
- index: 137
  solution: {block_m: 16, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 318200.0}
    launch: 2.014
    tile: 0.07003
    instruction: 0.0134
    step: 0.1288
    overhang: 0.002221
    sustained: 166000.0
    bandwidth: 2825.0
    misses: 0.2975
    partials: 1675.0
    overlap: 3.965
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 208
- index: 138
  solution: {block_m: 64, block_n: 16, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 556300.0}
    launch: 2.231
    tile: 0.02656
    instruction: 0.0067
    step: 0.08096
    overhang: 0.00434
    sustained: 86890.0
    bandwidth: 4578.0
    misses: 0.3001
    partials: 1675.0
    overlap: 1.305
- index: 139
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 357000.0}
    launch: 3.035
    tile: 0.05039
    instruction: 0.0134
    step: 0.1699
    overhang: 0.004202
    residents: 2
    sustained: 532300.0
    bandwidth: 3791.0
    misses: 0.2948
    partials: 1109.0
    overlap: 1.435
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 140
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 679300.0}
    launch: 1.651
    tile: 0.5642
    instruction: 0.0269
    step: 0.0773
    overhang: 0.007237
    sustained: 458500.0
    bandwidth: 2798.0
    misses: 0.2984
    partials: 1675.0
    overlap: 3.302
- index: 141
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 667200.0}
    launch: 3.794
    tile: 0.08781
    instruction: 0.0269
    step: 0.156
    overhang: 0.003824
    sustained: 584700.0
    bandwidth: 2905.0
    misses: 0.278
    partials: 3608.0
    overlap: 1.987
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 44
- index: 142
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 917400.0}
    launch: 1.63
    tile: 0.6757
    instruction: 0.0538
    step: 0.08418
    overhang: 0.001754
    sustained: 729800.0
    bandwidth: 2812.0
    misses: 0.3008
    partials: 1675.0
    overlap: 2.97
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 2816
- index: 143
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 868900.0}
    launch: 1.601
    tile: 0.9793
    instruction: 0.0807
    step: 0.1025
    overhang: 0.002002
    sustained: 772000.0
    bandwidth: 2639.0
    misses: 0.3074
    partials: 1675.0
    overlap: 4.619
- index: 144
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 925000.0}
    launch: 2.175
    tile: 0.355
    instruction: 0.1076
    step: 0.1619
    overhang: 0.001884
    sustained: 948300.0
    bandwidth: 2765.0
    misses: 0.4079
    partials: 1675.0
    overlap: 2.97
- index: 145
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1024000.0}
    launch: 2.587
    tile: 0.3483
    instruction: 0.1076
    step: 0.1505
    overhang: 0.001971
    sustained: 911000.0
    bandwidth: 2781.0
    misses: 0.3304
    partials: 1675.0
    overlap: 3.273
- index: 146
  solution: {block_m: 64, block_n: 320, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 968600.0}
    launch: 2.15
    tile: 0.8909
    instruction: 0.1345
    step: 0.1715
    overhang: 0.00211
    sustained: 1018000.0
    bandwidth: 2764.0
    misses: 0.3429
    partials: 1675.0
    overlap: 3.154
- index: 147
  solution: {block_m: 96, block_n: 128, block_k: 64, group_m: 16, stages: 7, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 757400.0}
    launch: 2.201
    tile: 0.5357
    instruction: 0.0807
    step: 0.1651
    overhang: 0.005135
    sustained: 567500.0
    bandwidth: 2810.0
    misses: 0.3021
    partials: 1675.0
    overlap: 4.013
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 148
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 804800.0}
    launch: 3.321
    tile: 0.5225
    instruction: 0.1076
    step: 0.1421
    overhang: 0.002043
    sustained: 585900.0
    bandwidth: 2171.0
    misses: 0.3685
    partials: 2564.0
    overlap: 11.51
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 48
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 6144
- index: 149
  solution: {block_m: 128, block_n: 160, block_k: 64, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 801200.0}
    launch: 3.098
    tile: 0.9232
    instruction: 0.1345
    step: 0.14
    overhang: 0.002
    sustained: 601200.0
    bandwidth: 2703.0
    misses: 0.3
    partials: 1675.0
    overlap: 9.805
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 150
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 940300.0}
    launch: 2.563
    tile: 0.6229
    instruction: 0.1614
    step: 0.213
    overhang: 0.002301
    sustained: 1063000.0
    bandwidth: 2790.0
    misses: 0.2961
    partials: 1675.0
    overlap: 3.631
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 151
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 905600.0}
    launch: 2.236
    tile: 1.977
    instruction: 0.2152
    step: 0.2196
    overhang: 0.001975
    sustained: 1047000.0
    bandwidth: 2735.0
    misses: 0.3079
    partials: 1675.0
    overlap: 4.464
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 152
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 919100.0}
    launch: 4.792
    tile: 1.894
    instruction: 0.2152
    step: 0.3418
    overhang: 0.001314
    sustained: 925600.0
    bandwidth: 2099.0
    misses: 0.2965
    partials: 2102.0
    overlap: 5.461
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 192
- index: 153
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 900400.0}
    launch: 2.377
    tile: 1.015
    instruction: 0.2152
    step: 0.342
    overhang: 0.002477
    sustained: 1039000.0
    bandwidth: 2354.0
    misses: 0.2841
    partials: 1825.0
    overlap: 4.879
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 96
- index: 154
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 4, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 992500.0}
    launch: 2.123
    tile: 0.8795
    instruction: 0.1614
    step: 0.1982
    overhang: 0.002
    sustained: 960000.0
    bandwidth: 3018.0
    misses: 0.2848
    partials: 1675.0
    overlap: 3.14
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 96
- index: 155
  solution: {block_m: 256, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 891500.0}
    launch: 2.419
    tile: 1.911
    instruction: 0.2152
    step: 0.2217
    overhang: 0.002
    sustained: 1011000.0
    bandwidth: 2785.0
    misses: 0.3022
    partials: 1675.0
    overlap: 4.823
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 156
  solution: {block_m: 256, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 1074000.0}
    launch: 7.26
    tile: 1.657
    instruction: 0.2152
    step: 0.2283
    overhang: 0.002981
    sustained: 957900.0
    bandwidth: 2608.0
    misses: 0.2515
    partials: 2751.0
    overlap: 3.112
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 157
  solution: {block_m: 256, block_n: 192, block_k: 64, stages: 3, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1017000.0}
    launch: 6.1
    tile: 2.893
    instruction: 0.3228
    step: 0.3309
    overhang: 0.002218
    sustained: 1101000.0
    bandwidth: 3978.0
    misses: 0.6331
    partials: 1498.0
    overlap: 3.083
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 120
- index: 158
  solution: {block_m: 288, block_n: 128, block_k: 64, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 874300.0}
    launch: 1.933
    tile: 2.758
    instruction: 0.2421
    step: 0.232
    overhang: 0.002007
    sustained: 868300.0
    bandwidth: 2737.0
    misses: 0.3015
    partials: 1675.0
    overlap: 4.877
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 159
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
- index: 160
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
- index: 161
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
- index: 162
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
- index: 163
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
- index: 164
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
- index: 165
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
- index: 166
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
- index: 167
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
- index: 168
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
- index: 169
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
- index: 170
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
- index: 171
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
- index: 172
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
- index: 173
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
- index: 174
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
- index: 175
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
- index: 176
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
- index: 177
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
- index: 178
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
- index: 179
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
- index: 180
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
- index: 181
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
- index: 182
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
- index: 183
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
- index: 184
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
- index: 185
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
- index: 186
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
- index: 187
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
- index: 188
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
- index: 189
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
- index: 190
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
- index: 191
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
- index: 192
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
- index: 193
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
- index: 194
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
- index: 195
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
- index: 196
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
- index: 197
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
- index: 198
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
- index: 199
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
- index: 200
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
- index: 201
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
- index: 202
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
- index: 203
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
- index: 204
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
- index: 205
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
- index: 206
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
- index: 207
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
- index: 208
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
- index: 209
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
- index: 210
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
- index: 211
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
- index: 212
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
- index: 213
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
- index: 214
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
- index: 215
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
- index: 216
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
- index: 217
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
- index: 218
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
- index: 219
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
- index: 220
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
- index: 221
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
- index: 222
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
- index: 223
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
- index: 224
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
- index: 225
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
- index: 226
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
- index: 227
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
- index: 228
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
- index: 229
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
- index: 230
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
- index: 231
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
- index: 232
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
- index: 233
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
- index: 234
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
- index: 235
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
