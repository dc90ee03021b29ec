version: 1
target: sm90
measured: true
origin: fitted to 1001 problems on NVIDIA H100 80GB HBM3
provenance: {device: NVIDIA H100 80GB HBM3, torch: 2.11.0+cu130, triton: 3.6.0}
speedups:
  float32 NT: {1: 0.61, 17: 0.58, 65: 0.61, 257: 0.26, 1025: 0.5}
  float32 other: {1: 1.41, 17: 1.05, 65: 0.67, 1025: 0.88}
  fp8 NT: {1: 1.14, 17: 1.27, 65: 1.03, 257: 0.92, 1025: 0.93, 4097: 1.01}
  fp8_fast NT: {1: 1.26, 17: 1.17, 257: 1.04, 1025: 1.0, 4097: 1.09}
  half NN: {1: 1.19, 17: 1.21, 65: 1.01, 257: 1.05, 1025: 0.95, 4097: 1.06}
  half NT: {1: 1.19, 17: 1.14, 65: 1.05, 257: 1.03, 1025: 1.01, 4097: 1.03}
  half TN: {1: 1.29, 17: 1.23, 65: 1.1, 257: 1.05, 1025: 1.02, 4097: 1.04}
  half grouped: {1: 1.47, 17: 1.29, 65: 1.29, 257: 1.23, 1025: 1.08}
  half portable: {1: 1.06, 17: 1.05, 65: 0.71, 257: 0.67, 1025: 0.7, 4097: 0.84}
  half unaligned: {1: 0.76, 17: 1.21, 65: 1.08, 257: 1.04, 1025: 0.97}
  half unaligned output: {1: 2.52, 17: 3.27, 65: 3.96, 257: 4.29, 1025: 5.98, 4097: 6.46}
  int8 NT: {17: 1.72, 65: 1.72, 1025: 1.64, 4097: 1.69}
  tf32 NT: {1: 0.75, 17: 1.29, 65: 1.36, 1025: 0.95, 4097: 0.94}
  tf32 other: {1: 1.14, 17: 0.98, 65: 0.47, 1025: 0.29}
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
      indices: [0, 1, 2, 3, 4, 5, 6]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: float32 other
    library:
      type: GranularitySelection
      indices: [7, 8, 9, 10, 11]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: fp8 NT
    library:
      type: GranularitySelection
      indices: [12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: fp8_block NT
    library:
      type: GranularitySelection
      indices: [27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: fp8_fast NT
    library:
      type: GranularitySelection
      indices: [41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NN
    library:
      type: GranularitySelection
      indices: [58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NT
    library:
      type: GranularitySelection
      indices: [79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half TN
    library:
      type: GranularitySelection
      indices: [100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half grouped
    library:
      type: GranularitySelection
      indices: [120, 121, 122, 123, 124, 125, 126, 127, 128]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half portable
    library:
      type: GranularitySelection
      indices: [129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half unaligned
    library:
      type: GranularitySelection
      indices: [142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half unaligned output
    library:
      type: GranularitySelection
      indices: [153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: int8 NT
    library:
      type: GranularitySelection
      indices: [170, 171, 172, 173, 174, 175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: tf32 NT
    library:
      type: GranularitySelection
      indices: [189, 190, 191, 192, 193, 194, 195, 196, 197, 198, 199]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: tf32 other
    library:
      type: GranularitySelection
      indices: [200, 201, 202, 203, 204, 205, 206, 207]
      exact: []
solutions:
- index: 0
  solution: {block_m: 16, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 7340.0}
    launch: 3.145
    tile: 0.0543
    step: 1.039
    residents: 7
    sustained: 49320.0
    bandwidth: 2814.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 1
  solution: {block_m: 16, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 8435.0}
    launch: 0.944
    tile: 0.05107
    step: 1.007
    residents: 7
    sustained: 45860.0
    bandwidth: 742.3
    partials: 144.9
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 2
  solution: {block_m: 64, block_n: 64, block_k: 16, stages: 3}
  rating:
    ideals: {4096: 12480.0}
    launch: 3.481
    tile: 0.1295
    step: 0.4302
    residents: 4
    sustained: 65030.0
    bandwidth: 2734.0
    partials: 3029.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 3
  solution: {block_m: 64, block_n: 128, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 23410.0}
    launch: 7.267
    tile: 0.07973
    step: 0.3971
    residents: 2
    sustained: 26500.0
    bandwidth: 910.2
    partials: 6052.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 4
  solution: {block_m: 128, block_n: 128, block_k: 16, warps: 8, stages: 3}
  rating:
    ideals: {4096: 22150.0}
    launch: 3.26
    tile: 1.056
    step: 0.3502
    sustained: 36540.0
    bandwidth: 2582.0
    partials: 2346.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 5
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 22390.0}
    launch: 1.808
    tile: 0.7949
    step: 0.35
    sustained: 63880.0
    bandwidth: 2721.0
    partials: 1675.0
- index: 6
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 23170.0}
    launch: 2.71
    tile: 1.606
    step: 0.35
    sustained: 44490.0
    bandwidth: 2703.0
    partials: 2799.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 7
  solution: {block_m: 16, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 26600.0}
    launch: 6.785
    tile: 0.05568
    step: 0.2094
    residents: 9
    sustained: 77230.0
    bandwidth: 3476.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 8
  solution: {block_m: 16, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 26650.0}
    launch: 1.866
    tile: 1.498
    step: 0.5209
    residents: 9
    sustained: 75250.0
    bandwidth: 2906.0
    partials: 9216.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 9
  solution: {block_m: 64, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 47650.0}
    launch: 3.217
    tile: 0.1414
    step: 0.7604
    residents: 5
    sustained: 75380.0
    bandwidth: 2139.0
    partials: 1675.0
- index: 10
  solution: {block_m: 64, block_n: 128, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 48070.0}
    launch: 5.119
    tile: 0.506
    step: 2.604
    residents: 3
    sustained: 47970.0
    bandwidth: 4472.0
    partials: 2600.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 11
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 46460.0}
    launch: 2.193
    tile: 0.7825
    step: 0.35
    sustained: 74830.0
    bandwidth: 1185.0
    partials: 5736.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 12
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, transposed: true}
  rating:
    ideals: {4096: 602600.0}
    launch: 1.442
    tile: 0.01429
    step: 0.2619
    residents: 5
    sustained: 220900.0
    bandwidth: 2911.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 13
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 500400.0}
    launch: 1.732
    tile: 0.01377
    step: 0.1756
    residents: 2
    sustained: 212000.0
    bandwidth: 2868.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 14
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, transposed: true}
  rating:
    ideals: {4096: 369300.0}
    launch: 2.722
    tile: 0.2753
    step: 0.2652
    residents: 5
    sustained: 587400.0
    bandwidth: 2703.0
    partials: 4578.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 15
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 263000.0}
    launch: 2.775
    tile: 0.2339
    step: 0.1834
    residents: 2
    sustained: 603800.0
    bandwidth: 2691.0
    partials: 3809.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 16
  solution: {block_m: 16, block_n: 128, block_k: 128, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 660300.0}
    launch: 3.217
    tile: 0.02688
    step: 0.4821
    overhang: 0.0005867
    residents: 4
    sustained: 535600.0
    bandwidth: 2823.0
    partials: 2357.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 17
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, transposed: true}
  rating:
    ideals: {4096: 489400.0}
    launch: 1.525
    tile: 0.02203
    step: 0.2556
    residents: 4
    sustained: 478900.0
    bandwidth: 2810.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 18
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 502600.0}
    launch: 1.786
    tile: 0.02475
    step: 0.1915
    residents: 2
    sustained: 390500.0
    bandwidth: 2805.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 19
  solution: {block_m: 32, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 941300.0}
    launch: 2.039
    tile: 0.02663
    step: 0.3971
    overhang: 0.001258
    residents: 2
    sustained: 442400.0
    bandwidth: 2706.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 20
  solution: {block_m: 64, block_n: 32, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 732800.0}
    launch: 1.856
    tile: 0.03187
    step: 0.3997
    overhang: 0.002296
    residents: 2
    sustained: 456700.0
    bandwidth: 1871.0
    partials: 1675.0
- index: 21
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 553000.0}
    launch: 2.883
    tile: 0.05074
    step: 0.09976
    sustained: 1132000.0
    bandwidth: 3959.0
    partials: 1219.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 22
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 1020000.0}
    launch: 2.224
    tile: 0.353
    step: 0.05468
    overhang: 0.0008493
    sustained: 1174000.0
    bandwidth: 2750.0
    partials: 1675.0
- index: 23
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1745000.0}
    launch: 2.14
    tile: 0.8044
    step: 0.08571
    overhang: 0.0009366
    sustained: 1334000.0
    bandwidth: 2561.0
    partials: 1675.0
- index: 24
  solution: {block_m: 128, block_n: 192, block_k: 128, group_m: 16, warps: 8, stages: 5, load: tma}
  rating:
    ideals: {4096: 1118000.0}
    launch: 2.312
    tile: 2.818
    step: 0.1123
    overhang: 0.0008347
    sustained: 1589000.0
    bandwidth: 2613.0
    partials: 2466.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 25
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1572000.0}
    launch: 1.204
    tile: 1.564
    step: 0.1275
    overhang: 0.0008744
    sustained: 1876000.0
    bandwidth: 2497.0
    partials: 1675.0
- index: 26
  solution: {block_m: 256, block_n: 128, block_k: 128, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1621000.0}
    launch: 1.504
    tile: 1.429
    step: 0.1243
    overhang: 0.0008601
    sustained: 1730000.0
    bandwidth: 2398.0
    partials: 1675.0
- index: 27
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, transposed: true}
  rating:
    ideals: {4096: 178200.0}
    launch: 0.8465
    tile: 0.01388
    step: 0.3624
    residents: 5
    sustained: 401900.0
    bandwidth: 2895.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 28
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 246800.0}
    launch: 1.756
    tile: 0.01332
    step: 0.2526
    overhang: 0.001103
    residents: 4
    sustained: 306300.0
    bandwidth: 2779.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 29
  solution: {block_m: 16, block_n: 128, block_k: 128, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 245100.0}
    launch: 0.9789
    tile: 0.02859
    step: 0.4924
    overhang: 0.001142
    residents: 4
    sustained: 617300.0
    bandwidth: 3095.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 30
  solution: {block_m: 16, block_n: 128, block_k: 128, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 389100.0}
    launch: 3.378
    tile: 0.02457
    step: 0.5012
    overhang: 0.0003031
    residents: 4
    sustained: 358300.0
    bandwidth: 2983.0
    partials: 4995.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 31
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 368000.0}
    launch: 1.571
    tile: 0.03171
    step: 0.3316
    overhang: 0.0006154
    residents: 4
    sustained: 684300.0
    bandwidth: 2806.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 32
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 1354000.0}
    launch: 1.474
    tile: 0.3646
    step: 0.4188
    overhang: 0.001111
    residents: 4
    sustained: 561900.0
    bandwidth: 2633.0
    partials: 1675.0
- index: 33
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 736600.0}
    launch: 2.177
    tile: 0.1412
    step: 0.07004
    overhang: 0.001059
    sustained: 765900.0
    bandwidth: 2442.0
    partials: 1675.0
- index: 34
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 1099000.0}
    launch: 3.124
    tile: 0.06584
    step: 0.464
    overhang: 0.0003812
    residents: 4
    sustained: 523800.0
    bandwidth: 2283.0
    partials: 2956.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 35
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 975900.0}
    launch: 2.297
    tile: 0.2985
    step: 0.1809
    overhang: 0.0009235
    sustained: 1219000.0
    bandwidth: 2760.0
    partials: 1675.0
- index: 36
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 996600.0}
    launch: 3.784
    tile: 0.09152
    step: 0.4866
    overhang: 0.0003686
    residents: 2
    sustained: 873700.0
    bandwidth: 2882.0
    partials: 2460.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 37
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1179000.0}
    launch: 2.481
    tile: 0.04815
    step: 0.1047
    overhang: 0.001127
    sustained: 745800.0
    bandwidth: 3266.0
    partials: 1675.0
- index: 38
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2438000.0}
    launch: 2.393
    tile: 1.126
    step: 0.3652
    overhang: 0.0006158
    sustained: 1145000.0
    bandwidth: 2695.0
    partials: 1675.0
- index: 39
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1447000.0}
    launch: 2.176
    tile: 1.566
    step: 0.2057
    overhang: 0.001426
    sustained: 1529000.0
    bandwidth: 2662.0
    partials: 1675.0
- index: 40
  solution: {block_m: 256, block_n: 128, block_k: 128, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1450000.0}
    launch: 2.285
    tile: 1.195
    step: 0.5846
    overhang: 0.0005733
    sustained: 1427000.0
    bandwidth: 2231.0
    partials: 1675.0
- index: 41
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, transposed: true}
  rating:
    ideals: {4096: 462200.0}
    launch: 1.539
    tile: 0.01363
    step: 0.207
    residents: 5
    sustained: 203200.0
    bandwidth: 2817.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 42
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 327900.0}
    launch: 1.705
    tile: 0.01304
    step: 0.09515
    residents: 2
    sustained: 235000.0
    bandwidth: 2896.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 43
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 778400.0}
    launch: 2.683
    tile: 0.03923
    step: 0.1461
    residents: 2
    sustained: 1009000.0
    bandwidth: 2975.0
    partials: 1143.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 44
  solution: {block_m: 32, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 517500.0}
    launch: 2.191
    tile: 0.02608
    step: 0.1117
    overhang: 0.001731
    residents: 2
    sustained: 545000.0
    bandwidth: 2952.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 45
  solution: {block_m: 32, block_n: 128, block_k: 128, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 578400.0}
    launch: 2.009
    tile: 0.05402
    step: 0.3449
    overhang: 0.001135
    residents: 3
    sustained: 769500.0
    bandwidth: 2900.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 46
  solution: {block_m: 64, block_n: 32, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 925700.0}
    launch: 2.17
    tile: 0.02924
    step: 0.3105
    overhang: 0.006421
    residents: 2
    sustained: 1530000.0
    bandwidth: 2883.0
    partials: 1067.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 47
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1403000.0}
    launch: 2.217
    tile: 0.02789
    step: 0.1349
    overhang: 0.001161
    sustained: 666400.0
    bandwidth: 2813.0
    partials: 1675.0
- index: 48
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1254000.0}
    launch: 1.526
    tile: 2.224
    step: 0.1426
    overhang: 0.007618
    sustained: 1735000.0
    bandwidth: 2399.0
    partials: 4091.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 49
  solution: {block_m: 64, block_n: 320, block_k: 128, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1878000.0}
    launch: 2.383
    tile: 1.511
    step: 0.1458
    overhang: 0.0006729
    sustained: 1544000.0
    bandwidth: 2656.0
    partials: 1675.0
- index: 50
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 1027000.0}
    launch: 1.407
    tile: 0.6942
    step: 0.1151
    overhang: 0.002443
    residents: 2
    sustained: 861300.0
    bandwidth: 3459.0
    partials: 1675.0
- index: 51
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 1873000.0}
    launch: 1.725
    tile: 1.271
    step: 0.4323
    overhang: 0.0007016
    residents: 2
    sustained: 1238000.0
    bandwidth: 2860.0
    partials: 1675.0
- index: 52
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1623000.0}
    launch: 1.062
    tile: 2.78
    step: 0.0946
    overhang: 0.001433
    sustained: 2536000.0
    bandwidth: 2317.0
    partials: 2257.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 53
  solution: {block_m: 128, block_n: 192, block_k: 128, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1748000.0}
    launch: 2.501
    tile: 0.9999
    step: 0.1003
    overhang: 0.00061
    sustained: 1731000.0
    bandwidth: 2800.0
    partials: 1675.0
- index: 54
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 1783000.0}
    launch: 1.876
    tile: 1.848
    step: 0.1333
    overhang: 0.001198
    sustained: 1578000.0
    bandwidth: 2705.0
    partials: 1675.0
- index: 55
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 1874000.0}
    launch: 1.033
    tile: 3.666
    step: 0.1474
    overhang: 0.001698
    sustained: 1577000.0
    bandwidth: 2401.0
    partials: 1822.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 56
  solution: {block_m: 192, block_n: 128, block_k: 128, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1858000.0}
    launch: 2.876
    tile: 0.9221
    step: 0.2465
    overhang: 0.0007964
    sustained: 1699000.0
    bandwidth: 2534.0
    partials: 1675.0
- index: 57
  solution: {block_m: 192, block_n: 128, block_k: 128, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1820000.0}
    launch: 2.682
    tile: 0.6331
    step: 0.2571
    overhang: 0.001128
    sustained: 1719000.0
    bandwidth: 2577.0
    partials: 1675.0
- index: 58
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 196900.0}
    launch: 1.285
    tile: 0.8782
    step: 0.09798
    residents: 2
    sustained: 149200.0
    bandwidth: 2856.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 59
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 200500.0}
    launch: 3.03
    tile: 0.02355
    step: 0.04508
    residents: 2
    sustained: 150800.0
    bandwidth: 3016.0
    partials: 1268.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 60
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 364400.0}
    launch: 2.506
    tile: 0.02694
    step: 0.1845
    overhang: 0.003957
    sustained: 127800.0
    bandwidth: 2969.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 61
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 5, transposed: true}
  rating:
    ideals: {4096: 324800.0}
    launch: 2.113
    tile: 0.06224
    step: 0.1804
    residents: 2
    sustained: 127100.0
    bandwidth: 3047.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 62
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
- index: 63
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 263300.0}
    launch: 1.156
    tile: 0.7679
    step: 0.1011
    residents: 2
    sustained: 291200.0
    bandwidth: 2748.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 64
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 316100.0}
    launch: 1.854
    tile: 1.421
    step: 0.1308
    overhang: 0.006359
    sustained: 211100.0
    bandwidth: 2889.0
    partials: 882.7
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 65
  solution: {block_m: 64, block_n: 16, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 225900.0}
    launch: 1.955
    tile: 0.02618
    step: 0.2038
    overhang: 0.001757
    sustained: 91170.0
    bandwidth: 2598.0
    partials: 1675.0
- index: 66
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 273800.0}
    launch: 2.736
    tile: 0.05753
    step: 0.2628
    overhang: 0.002841
    residents: 2
    sustained: 151800.0
    bandwidth: 3041.0
    partials: 2066.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 67
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 479600.0}
    launch: 1.713
    tile: 0.1212
    step: 0.37
    overhang: 0.002042
    residents: 2
    sustained: 421200.0
    bandwidth: 2784.0
    partials: 1675.0
- index: 68
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 874100.0}
    launch: 1.942
    tile: 0.4981
    step: 0.05859
    overhang: 0.001518
    sustained: 464900.0
    bandwidth: 2864.0
    partials: 1675.0
- index: 69
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 771100.0}
    launch: 3.145
    tile: 1.631
    step: 0.0239
    overhang: 0.002601
    sustained: 1912000.0
    bandwidth: 2799.0
    partials: 2233.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 70
  solution: {block_m: 64, block_n: 320, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 992500.0}
    launch: 2.337
    tile: 1.539
    step: 0.2224
    overhang: 0.000528
    sustained: 770200.0
    bandwidth: 2856.0
    partials: 1675.0
- index: 71
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 830500.0}
    launch: 1.926
    tile: 0.2625
    step: 0.03425
    overhang: 0.003038
    sustained: 422900.0
    bandwidth: 2894.0
    partials: 1675.0
- index: 72
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1064000.0}
    launch: 2.465
    tile: 0.573
    step: 0.1304
    overhang: 0.001721
    sustained: 662600.0
    bandwidth: 2874.0
    partials: 1675.0
- index: 73
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 973000.0}
    launch: 1.968
    tile: 1.037
    step: 0.2031
    overhang: 0.00107
    sustained: 579600.0
    bandwidth: 2856.0
    partials: 1675.0
- index: 74
  solution: {block_m: 128, block_n: 192, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 934700.0}
    launch: 3.213
    tile: 0.2554
    step: 0.102
    overhang: 0.0006996
    sustained: 819100.0
    bandwidth: 2779.0
    partials: 1675.0
- index: 75
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, warps: 8, stages: 5, load: tma}
  rating:
    ideals: {4096: 790500.0}
    launch: 1.458
    tile: 2.52
    step: 0.09658
    overhang: 0.000692
    sustained: 583100.0
    bandwidth: 2788.0
    partials: 1675.0
- index: 76
  solution: {block_m: 128, block_n: 224, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 32}
  rating:
    ideals: {4096: 902500.0}
    launch: 1.251
    tile: 3.646
    step: 0.3117
    overhang: 0.0008426
    sustained: 698400.0
    bandwidth: 2743.0
    partials: 1675.0
- index: 77
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 1010000.0}
    launch: 2.332
    tile: 2.115
    step: 0.1176
    overhang: 0.0007922
    sustained: 762800.0
    bandwidth: 2896.0
    partials: 1675.0
- index: 78
  solution: {block_m: 192, block_n: 128, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 858600.0}
    launch: 2.794
    tile: 0.2758
    step: 0.1026
    overhang: 0.001532
    sustained: 925400.0
    bandwidth: 2714.0
    partials: 1675.0
- index: 79
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 159200.0}
    launch: 1.217
    tile: 0.6621
    step: 0.1093
    residents: 2
    sustained: 149000.0
    bandwidth: 2818.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 80
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 192000.0}
    launch: 2.971
    tile: 0.02425
    step: 0.1306
    residents: 2
    sustained: 259400.0
    bandwidth: 2862.0
    partials: 1390.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 81
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 587600.0}
    launch: 3.073
    tile: 0.02465
    step: 0.2179
    overhang: 0.002129
    residents: 2
    sustained: 212800.0
    bandwidth: 2964.0
    partials: 1672.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 82
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 501100.0}
    launch: 2.019
    tile: 0.02007
    step: 0.2952
    overhang: 0.00346
    sustained: 124100.0
    bandwidth: 2843.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 83
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 1106000.0}
    launch: 1.711
    tile: 0.7624
    step: 0.2754
    overhang: 0.0002171
    residents: 2
    sustained: 218700.0
    bandwidth: 2840.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 84
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 921800.0}
    launch: 3.02
    tile: 0.05168
    step: 0.3126
    overhang: 0.001003
    residents: 2
    sustained: 329500.0
    bandwidth: 2909.0
    partials: 1963.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 85
  solution: {block_m: 64, block_n: 16, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 185800.0}
    launch: 2.298
    tile: 0.03339
    step: 0.2935
    overhang: 0.008523
    sustained: 280300.0
    bandwidth: 2840.0
    partials: 404.1
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 86
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1083000.0}
    launch: 2.383
    tile: 0.02156
    step: 0.1704
    overhang: 0.0009501
    sustained: 308900.0
    bandwidth: 2690.0
    partials: 1675.0
- index: 87
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 707400.0}
    launch: 2.526
    tile: 1.301
    step: 0.1513
    overhang: 0.004267
    sustained: 392400.0
    bandwidth: 2672.0
    partials: 1885.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 88
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 908600.0}
    launch: 1.997
    tile: 0.4288
    step: 0.1009
    overhang: 0.0008566
    sustained: 477700.0
    bandwidth: 2772.0
    partials: 1675.0
- index: 89
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 705300.0}
    launch: 2.546
    tile: 1.632
    step: 0.1629
    overhang: 0.001002
    sustained: 681800.0
    bandwidth: 2601.0
    partials: 2415.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 90
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 950100.0}
    launch: 2.116
    tile: 1.046
    step: 0.1295
    overhang: 0.000643
    sustained: 626200.0
    bandwidth: 2758.0
    partials: 1675.0
- index: 91
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 991600.0}
    launch: 2.253
    tile: 0.8018
    step: 0.2364
    overhang: 0.0007786
    sustained: 807000.0
    bandwidth: 2760.0
    partials: 1675.0
- index: 92
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 954300.0}
    launch: 3.018
    tile: 1.678
    step: 0.3366
    overhang: 0.0009616
    sustained: 1110000.0
    bandwidth: 2654.0
    partials: 2267.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 93
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 989700.0}
    launch: 2.136
    tile: 0.5164
    step: 0.201
    overhang: 0.001247
    sustained: 707300.0
    bandwidth: 2736.0
    partials: 1675.0
- index: 94
  solution: {block_m: 128, block_n: 144, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 735700.0}
    launch: 2.361
    tile: 0.3088
    step: 0.1722
    overhang: 0.0008045
    sustained: 770600.0
    bandwidth: 2736.0
    partials: 1675.0
- index: 95
  solution: {block_m: 128, block_n: 160, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 844500.0}
    launch: 2.578
    tile: 0.2569
    step: 0.2423
    overhang: 0.0005859
    sustained: 794400.0
    bandwidth: 2744.0
    partials: 1675.0
- index: 96
  solution: {block_m: 128, block_n: 192, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 916700.0}
    launch: 2.685
    tile: 0.3958
    step: 0.1873
    overhang: 0.0005348
    sustained: 886200.0
    bandwidth: 2730.0
    partials: 1675.0
- index: 97
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, warps: 8, stages: 5, load: tma}
  rating:
    ideals: {4096: 736900.0}
    launch: 2.289
    tile: 2.47
    step: 0.1106
    overhang: 0.0009395
    sustained: 956700.0
    bandwidth: 2551.0
    partials: 2085.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 98
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 935000.0}
    launch: 1.85
    tile: 2.095
    step: 0.1014
    overhang: 0.001247
    sustained: 834600.0
    bandwidth: 2737.0
    partials: 1675.0
- index: 99
  solution: {block_m: 192, block_n: 128, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 923500.0}
    launch: 2.812
    tile: 0.2877
    step: 0.2678
    overhang: 0.0004762
    sustained: 903200.0
    bandwidth: 2623.0
    partials: 1675.0
- index: 100
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 136100.0}
    launch: 1.601
    tile: 0.04017
    step: 0.06359
    residents: 2
    sustained: 103400.0
    bandwidth: 2542.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 101
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 199300.0}
    launch: 3.056
    tile: 0.2657
    step: 0.0757
    residents: 2
    sustained: 117800.0
    bandwidth: 2836.0
    partials: 15110.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 102
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 131900.0}
    launch: 0.281
    tile: 0.05336
    step: 0.39
    overhang: 0.001943
    residents: 4
    sustained: 218000.0
    bandwidth: 2341.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 103
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 5, transposed: true}
  rating:
    ideals: {4096: 227200.0}
    launch: 3.124
    tile: 0.06961
    step: 0.1757
    residents: 2
    sustained: 164100.0
    bandwidth: 2944.0
    partials: 3553.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 104
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 163900.0}
    launch: 0.5803
    tile: 0.3271
    step: 0.247
    residents: 4
    sustained: 493500.0
    bandwidth: 2763.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 105
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 266700.0}
    launch: 2.545
    tile: 0.7205
    step: 0.06921
    residents: 2
    sustained: 296000.0
    bandwidth: 2686.0
    partials: 2807.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 106
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 413400.0}
    launch: 3.336
    tile: 0.04621
    step: 0.1532
    overhang: 0.00388
    residents: 2
    sustained: 231300.0
    bandwidth: 2819.0
    partials: 3229.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 107
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 714900.0}
    launch: 1.684
    tile: 0.4498
    step: 0.1961
    overhang: 0.004568
    sustained: 381400.0
    bandwidth: 2745.0
    partials: 1675.0
- index: 108
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 906800.0}
    launch: 1.315
    tile: 2.948
    step: 0.1413
    overhang: 0.001977
    sustained: 477500.0
    bandwidth: 2567.0
    partials: 1675.0
- index: 109
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1006000.0}
    launch: 1.823
    tile: 1.437
    step: 0.155
    overhang: 0.001063
    sustained: 675000.0
    bandwidth: 2690.0
    partials: 1675.0
- index: 110
  solution: {block_m: 64, block_n: 320, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1082000.0}
    launch: 3.228
    tile: 0.4906
    step: 0.2347
    overhang: 0.0009122
    sustained: 782700.0
    bandwidth: 2818.0
    partials: 1675.0
- index: 111
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 481200.0}
    launch: 1.701
    tile: 0.5883
    step: 0.03037
    overhang: 0.004181
    residents: 2
    sustained: 539000.0
    bandwidth: 2862.0
    partials: 1675.0
- index: 112
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 1009000.0}
    launch: 3.846
    tile: 0.202
    step: 0.1535
    overhang: 0.001736
    residents: 2
    sustained: 403000.0
    bandwidth: 2826.0
    partials: 2928.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 113
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 970500.0}
    launch: 2.184
    tile: 0.5762
    step: 0.2237
    overhang: 0.002277
    sustained: 725500.0
    bandwidth: 2858.0
    partials: 1675.0
- index: 114
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1425000.0}
    launch: 4.333
    tile: 0.3647
    step: 0.2505
    overhang: 0.001135
    sustained: 590800.0
    bandwidth: 2790.0
    partials: 2120.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 115
  solution: {block_m: 128, block_n: 192, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 900100.0}
    launch: 2.605
    tile: 0.454
    step: 0.05205
    overhang: 0.001742
    sustained: 877800.0
    bandwidth: 2788.0
    partials: 1675.0
- index: 116
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 1010000.0}
    launch: 2.098
    tile: 2.287
    step: 0.1858
    overhang: 0.002169
    sustained: 806100.0
    bandwidth: 2862.0
    partials: 1675.0
- index: 117
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 963400.0}
    launch: 2.657
    tile: 2.656
    step: 0.1482
    overhang: 0.002832
    sustained: 854500.0
    bandwidth: 2660.0
    partials: 1949.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 118
  solution: {block_m: 192, block_n: 96, block_k: 64, group_m: 16, stages: 5, schedule: cooperative, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1242000.0}
    launch: 2.274
    tile: 2.188
    step: 0.3251
    overhang: 0.001356
    sustained: 563100.0
    bandwidth: 2878.0
    partials: 1675.0
- index: 119
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 887700.0}
    launch: 2.298
    tile: 1.015
    step: 0.05044
    overhang: 0.002891
    sustained: 877000.0
    bandwidth: 2880.0
    partials: 1675.0
- index: 120
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 236000.0}
    launch: 2.546
    tile: 0.03276
    step: 0.3033
    overhang: 0.002
    residents: 2
    sustained: 122400.0
    bandwidth: 3012.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 121
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 189000.0}
    launch: 4.28
    tile: 0.04071
    step: 0.3659
    residents: 7
    sustained: 501900.0
    bandwidth: 3159.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 122
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 568400.0}
    launch: 2.681
    tile: 0.05998
    step: 0.3518
    overhang: 0.002
    residents: 2
    sustained: 196000.0
    bandwidth: 3097.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 123
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 709800.0}
    launch: 2.443
    tile: 0.05665
    step: 0.09407
    overhang: 0.002
    sustained: 165800.0
    bandwidth: 3042.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 124
  solution: {block_m: 48, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 324700.0}
    launch: 1.543
    tile: 0.1486
    step: 0.5966
    overhang: 0.002045
    residents: 3
    sustained: 333800.0
    bandwidth: 3046.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 125
  solution: {block_m: 64, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 529000.0}
    launch: 3.437
    tile: 0.1006
    step: 0.1375
    overhang: 0.0007877
    residents: 3
    sustained: 436500.0
    bandwidth: 2984.0
    partials: 1675.0
- index: 126
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 654500.0}
    launch: 2.608
    tile: 0.08301
    step: 0.09655
    overhang: 0.000964
    sustained: 392900.0
    bandwidth: 2942.0
    partials: 1675.0
- index: 127
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 716200.0}
    launch: 3.309
    tile: 0.1755
    step: 0.143
    overhang: 0.001619
    sustained: 709200.0
    bandwidth: 2990.0
    partials: 1675.0
- index: 128
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 897000.0}
    launch: 2.654
    tile: 1.811
    step: 0.1392
    overhang: 0.0009471
    sustained: 920500.0
    bandwidth: 2767.0
    partials: 1675.0
- index: 129
  solution: {block_m: 16, block_n: 32, block_k: 128, stages: 3}
  rating:
    ideals: {4096: 167500.0}
    launch: 2.329
    tile: 0.01184
    step: 0.4703
    residents: 9
    sustained: 61130.0
    bandwidth: 3144.0
    partials: 6007.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 130
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 212500.0}
    launch: 1.679
    tile: 0.02562
    step: 0.1141
    residents: 2
    sustained: 98920.0
    bandwidth: 2858.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 131
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 5, transposed: true}
  rating:
    ideals: {4096: 439700.0}
    launch: 2.854
    tile: 0.03576
    step: 0.07678
    residents: 2
    sustained: 161700.0
    bandwidth: 3071.0
    partials: 859.1
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 132
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 237800.0}
    launch: 0.4285
    tile: 1.267
    step: 0.1276
    residents: 2
    sustained: 470300.0
    bandwidth: 2902.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 133
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 246600.0}
    launch: 2.798
    tile: 0.04059
    step: 0.07409
    residents: 2
    sustained: 235400.0
    bandwidth: 3129.0
    partials: 1110.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 134
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 4}
  rating:
    ideals: {4096: 373500.0}
    launch: 1.566
    tile: 0.6456
    step: 0.1217
    sustained: 349600.0
    bandwidth: 2669.0
    partials: 1675.0
- index: 135
  solution: {block_m: 64, block_n: 128, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 631600.0}
    launch: 1.378
    tile: 0.253
    step: 0.4509
    residents: 3
    sustained: 445900.0
    bandwidth: 2752.0
    partials: 1675.0
- index: 136
  solution: {block_m: 128, block_n: 128, block_k: 64, stages: 4}
  rating:
    ideals: {4096: 697000.0}
    launch: 0.3431
    tile: 2.953
    step: 0.1286
    sustained: 656100.0
    bandwidth: 2803.0
    partials: 1675.0
- index: 137
  solution: {block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 3}
  rating:
    ideals: {4096: 761000.0}
    launch: 1.199
    tile: 1.649
    step: 0.4777
    residents: 2
    sustained: 707700.0
    bandwidth: 2717.0
    partials: 1675.0
- index: 138
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4}
  rating:
    ideals: {4096: 1603000.0}
    launch: 1.094
    tile: 5.753
    step: 0.6862
    sustained: 623000.0
    bandwidth: 2845.0
    partials: 1675.0
- index: 139
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3}
  rating:
    ideals: {4096: 773200.0}
    launch: 1.221
    tile: 3.357
    step: 0.3156
    sustained: 1009000.0
    bandwidth: 2566.0
    partials: 1741.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 140
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4}
  rating:
    ideals: {4096: 792800.0}
    launch: 1.228
    tile: 3.454
    step: 0.2531
    sustained: 887600.0
    bandwidth: 2673.0
    partials: 1723.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 141
  solution: {block_m: 256, block_n: 128, block_k: 64, warps: 8, stages: 4}
  rating:
    ideals: {4096: 778600.0}
    launch: 1.019
    tile: 4.673
    step: 0.2879
    sustained: 725400.0
    bandwidth: 3382.0
    partials: 1675.0
- index: 142
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 53900.0}
    launch: 2.114
    tile: 0.02716
    step: 1.053
    residents: 3
    sustained: 209800.0
    bandwidth: 2284.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 143
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 42250.0}
    launch: 2.76
    tile: 0.03256
    step: 0.913
    residents: 3
    sustained: 210400.0
    bandwidth: 1842.0
    partials: 3217.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 144
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 66530.0}
    launch: 1.979
    tile: 0.05645
    step: 0.494
    residents: 2
    sustained: 308200.0
    bandwidth: 6648.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 145
  solution: {block_m: 64, block_n: 32, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 79480.0}
    launch: 3.333
    tile: 0.02826
    step: 0.7836
    residents: 2
    sustained: 342900.0
    bandwidth: 1088.0
    partials: 8298.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 146
  solution: {block_m: 64, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 113500.0}
    launch: 7.375
    tile: 0.02274
    step: 0.4569
    residents: 2
    sustained: 574100.0
    bandwidth: 1804.0
    partials: 18380.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: Not
      value:
        type: Equal
        property: {type: Layout}
        value: NT
- index: 147
  solution: {block_m: 128, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 281700.0}
    launch: 2.257
    tile: 2.688
    step: 1.147
    residents: 2
    sustained: 589800.0
    bandwidth: 1824.0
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
- index: 148
  solution: {block_m: 128, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 328800.0}
    launch: 5.62
    tile: 0.1402
    step: 1.149
    residents: 2
    sustained: 248900.0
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
- index: 149
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 124700.0}
    launch: 2.077
    tile: 0.1591
    step: 0.3998
    sustained: 673500.0
    bandwidth: 919.1
    partials: 1675.0
- index: 150
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 113200.0}
    launch: 3.223
    tile: 0.1909
    step: 0.4443
    sustained: 640900.0
    bandwidth: 777.2
    partials: 1530.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 151
  solution: {block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 3}
  rating:
    ideals: {4096: 158800.0}
    launch: 0.7257
    tile: 0.2724
    step: 0.3511
    sustained: 206700.0
    bandwidth: 830.6
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: Not
      value:
        type: Equal
        property: {type: Layout}
        value: NT
- index: 152
  solution: {block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 3}
  rating:
    ideals: {4096: 197100.0}
    launch: 5.774
    tile: 0.2939
    step: 0.352
    sustained: 219300.0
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
- index: 153
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 310100.0}
    launch: 1.692
    tile: 0.02977
    step: 0.1391
    residents: 2
    sustained: 84840.0
    bandwidth: 2912.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 154
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 325900.0}
    launch: 2.263
    tile: 0.02688
    step: 0.1398
    overhang: 0.001943
    sustained: 78380.0
    bandwidth: 3084.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 155
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 522200.0}
    launch: 2.975
    tile: 0.05299
    step: 0.191
    residents: 4
    sustained: 200300.0
    bandwidth: 3026.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 156
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 327100.0}
    launch: 2.571
    tile: 0.5057
    step: 0.1491
    residents: 2
    sustained: 283100.0
    bandwidth: 2689.0
    partials: 878.3
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 157
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 477800.0}
    launch: 1.167
    tile: 1.906
    step: 0.1088
    overhang: 0.001227
    sustained: 192800.0
    bandwidth: 2512.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 158
  solution: {block_m: 32, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 355900.0}
    launch: 2.55
    tile: 0.06251
    step: 0.3483
    overhang: 0.003563
    sustained: 379800.0
    bandwidth: 2788.0
    partials: 641.8
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 159
  solution: {block_m: 32, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 485300.0}
    launch: 1.1
    tile: 0.1056
    step: 0.3502
    overhang: 0.0004863
    residents: 3
    sustained: 193700.0
    bandwidth: 2683.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 160
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 769300.0}
    launch: 1.947
    tile: 0.09428
    step: 0.2814
    overhang: 0.002597
    residents: 2
    sustained: 338800.0
    bandwidth: 2572.0
    partials: 1675.0
- index: 161
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 728200.0}
    launch: 2.447
    tile: 0.1336
    step: 0.05496
    overhang: 0.001549
    sustained: 268700.0
    bandwidth: 2499.0
    partials: 1675.0
- index: 162
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 490900.0}
    launch: 2.335
    tile: 1.778
    step: 0.09269
    overhang: 0.00268
    sustained: 365200.0
    bandwidth: 2459.0
    partials: 1752.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 163
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 959000.0}
    launch: 4.219
    tile: 1.76
    step: 0.06753
    overhang: 0.001012
    sustained: 518100.0
    bandwidth: 2808.0
    partials: 1754.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 164
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 700600.0}
    launch: 1.71
    tile: 1.114
    step: 0.1386
    overhang: 0.001529
    residents: 2
    sustained: 406900.0
    bandwidth: 2271.0
    partials: 1675.0
- index: 165
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 926400.0}
    launch: 1.396
    tile: 2.258
    step: 0.363
    overhang: 0.0009222
    residents: 2
    sustained: 636500.0
    bandwidth: 2586.0
    partials: 1675.0
- index: 166
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 1389000.0}
    launch: 2.568
    tile: 1.829
    step: 0.0863
    overhang: 0.001239
    sustained: 621200.0
    bandwidth: 2266.0
    partials: 1675.0
- index: 167
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1200000.0}
    launch: 1.152
    tile: 3.108
    step: 0.0978
    overhang: 0.0008468
    sustained: 570900.0
    bandwidth: 2094.0
    partials: 1675.0
- index: 168
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 948500.0}
    launch: 1.525
    tile: 3.897
    step: 0.1132
    overhang: 0.0006322
    sustained: 877700.0
    bandwidth: 2392.0
    partials: 1675.0
- index: 169
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 1041000.0}
    launch: 2.421
    tile: 4.847
    step: 0.1171
    overhang: 0.0006226
    sustained: 808400.0
    bandwidth: 2421.0
    partials: 1675.0
- index: 170
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 262300.0}
    launch: 1.576
    tile: 0.01371
    step: 0.1468
    residents: 2
    sustained: 448300.0
    bandwidth: 2873.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 171
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 240400.0}
    launch: 2.742
    tile: 0.02113
    step: 0.08093
    residents: 2
    sustained: 281900.0
    bandwidth: 2740.0
    partials: 2612.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 172
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 295700.0}
    launch: 1.728
    tile: 0.01355
    step: 0.245
    overhang: 0.002185
    residents: 2
    sustained: 402500.0
    bandwidth: 2891.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 173
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 410200.0}
    launch: 2.896
    tile: 0.01303
    step: 0.3198
    overhang: 0.00771
    residents: 2
    sustained: 306600.0
    bandwidth: 2763.0
    partials: 4783.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 174
  solution: {block_m: 16, block_n: 64, block_k: 512, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 480400.0}
    launch: 1.869
    tile: 0.0132
    step: 0.3403
    overhang: 0.00535
    sustained: 244300.0
    bandwidth: 2842.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 175
  solution: {block_m: 32, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 941300.0}
    launch: 1.872
    tile: 0.02684
    step: 0.279
    overhang: 0.001005
    residents: 2
    sustained: 375600.0
    bandwidth: 2941.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 176
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1409000.0}
    launch: 1.81
    tile: 0.6909
    step: 0.113
    overhang: 0.002144
    sustained: 623600.0
    bandwidth: 2812.0
    partials: 1675.0
- index: 177
  solution: {block_m: 64, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 707800.0}
    launch: 2.78
    tile: 0.08094
    step: 0.2284
    overhang: 0.002046
    sustained: 1658000.0
    bandwidth: 2696.0
    partials: 1575.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 178
  solution: {block_m: 64, block_n: 96, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1296000.0}
    launch: 1.754
    tile: 1.38
    step: 0.0382
    overhang: 0.001246
    sustained: 878300.0
    bandwidth: 2724.0
    partials: 1675.0
- index: 179
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 5200000.0}
    launch: 2.16
    tile: 1.534
    step: 0.1779
    overhang: 0.0009764
    sustained: 917900.0
    bandwidth: 2764.0
    partials: 1675.0
- index: 180
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1998000.0}
    launch: 2.631
    tile: 0.1047
    step: 0.1484
    overhang: 0.001316
    sustained: 946900.0
    bandwidth: 2779.0
    partials: 1675.0
- index: 181
  solution: {block_m: 64, block_n: 256, block_k: 128, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1691000.0}
    launch: 1.953
    tile: 1.403
    step: 0.1695
    overhang: 0.002645
    sustained: 1384000.0
    bandwidth: 2674.0
    partials: 1675.0
- index: 182
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 3041000.0}
    launch: 1.899
    tile: 0.121
    step: 0.04169
    overhang: 0.00229
    sustained: 731400.0
    bandwidth: 2897.0
    partials: 1675.0
- index: 183
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1853000.0}
    launch: 2.344
    tile: 0.7877
    step: 0.164
    overhang: 0.001128
    sustained: 1246000.0
    bandwidth: 2623.0
    partials: 1675.0
- index: 184
  solution: {block_m: 128, block_n: 144, block_k: 128, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1482000.0}
    launch: 2.529
    tile: 1.134
    step: 0.1397
    overhang: 0.001571
    sustained: 2162000.0
    bandwidth: 2557.0
    partials: 1675.0
- index: 185
  solution: {block_m: 128, block_n: 192, block_k: 128, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1739000.0}
    launch: 2.021
    tile: 1.895
    step: 0.1407
    overhang: 0.0009995
    sustained: 2890000.0
    bandwidth: 2465.0
    partials: 1675.0
- index: 186
  solution: {block_m: 128, block_n: 256, block_k: 128, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1981000.0}
    launch: 1.512
    tile: 4.268
    step: 0.2075
    overhang: 0.001862
    sustained: 1945000.0
    bandwidth: 2517.0
    partials: 1675.0
- index: 187
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 1948000.0}
    launch: 1.695
    tile: 4.396
    step: 0.2029
    overhang: 0.002725
    sustained: 2002000.0
    bandwidth: 2493.0
    partials: 1675.0
- index: 188
  solution: {block_m: 192, block_n: 128, block_k: 128, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1734000.0}
    launch: 1.769
    tile: 2.139
    step: 0.09806
    overhang: 0.0009408
    sustained: 2403000.0
    bandwidth: 2358.0
    partials: 1675.0
- index: 189
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 16, stages: 7, load: tma}
  rating:
    ideals: {4096: 30540.0}
    launch: 2.861
    tile: 0.01324
    step: 0.2652
    overhang: 0.001666
    residents: 4
    sustained: 72070.0
    bandwidth: 1645.0
    partials: 1153.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 190
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 136100.0}
    launch: 2.357
    tile: 1.423
    step: 0.2689
    overhang: 0.001858
    sustained: 71200.0
    bandwidth: 2765.0
    partials: 2559.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 191
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 184200.0}
    launch: 2.186
    tile: 1.893
    step: 0.1336
    overhang: 0.001909
    sustained: 66520.0
    bandwidth: 2905.0
    partials: 2828.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 192
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 142900.0}
    launch: 1.052
    tile: 0.1009
    step: 0.1087
    overhang: 0.00153
    sustained: 121900.0
    bandwidth: 3049.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 193
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 158700.0}
    launch: 2.318
    tile: 0.8007
    step: 0.2198
    overhang: 0.00288
    sustained: 180600.0
    bandwidth: 2931.0
    partials: 1053.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 194
  solution: {block_m: 64, block_n: 16, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 99120.0}
    launch: 1.75
    tile: 1.035
    step: 0.3017
    overhang: 0.009289
    sustained: 129500.0
    bandwidth: 2553.0
    partials: 595.4
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 195
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 267000.0}
    launch: 0.652
    tile: 0.3125
    step: 0.462
    overhang: 0.0009995
    residents: 2
    sustained: 172500.0
    bandwidth: 3088.0
    partials: 1675.0
- index: 196
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 270500.0}
    launch: 2.742
    tile: 0.4231
    step: 0.04155
    overhang: 0.00826
    sustained: 494900.0
    bandwidth: 2904.0
    partials: 1323.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 197
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 755400.0}
    launch: 3.51
    tile: 0.5187
    step: 0.1666
    overhang: 0.003754
    sustained: 653800.0
    bandwidth: 2890.0
    partials: 1908.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 198
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 435300.0}
    launch: 1.329
    tile: 2.243
    step: 0.1166
    overhang: 0.001559
    sustained: 351000.0
    bandwidth: 2641.0
    partials: 1675.0
- index: 199
  solution: {block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 466800.0}
    launch: 1.897
    tile: 4.658
    step: 0.1301
    overhang: 0.001289
    sustained: 545300.0
    bandwidth: 2820.0
    partials: 1675.0
- index: 200
  solution: {block_m: 16, block_n: 32, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 112500.0}
    launch: 2.968
    tile: 0.02599
    step: 0.3478
    residents: 9
    sustained: 36340.0
    bandwidth: 2352.0
    partials: 4626.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 201
  solution: {block_m: 32, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 111400.0}
    launch: 1.065
    tile: 0.1071
    step: 0.4269
    residents: 9
    sustained: 162200.0
    bandwidth: 2205.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 202
  solution: {block_m: 32, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 86830.0}
    launch: 2.728
    tile: 0.4847
    step: 0.3786
    residents: 8
    sustained: 64590.0
    bandwidth: 2709.0
    partials: 2335.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 203
  solution: {block_m: 64, block_n: 32, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 56030.0}
    launch: 0.3692
    tile: 0.06725
    step: 0.6864
    residents: 6
    sustained: 135200.0
    bandwidth: 1010.0
    partials: 1675.0
- index: 204
  solution: {block_m: 64, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 37370.0}
    launch: 1.501
    tile: 1.113
    step: 0.9322
    residents: 4
    sustained: 203200.0
    bandwidth: 3709.0
    partials: 943.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 205
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 502200.0}
    launch: 1.808
    tile: 40.78
    step: 1.704
    residents: 2
    sustained: 60150.0
    bandwidth: 487.4
    partials: 1675.0
- index: 206
  solution: {block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 138100.0}
    launch: 2.465
    tile: 35.8
    step: 0.3489
    sustained: 64860.0
    bandwidth: 2771.0
    partials: 1675.0
- index: 207
  solution: {block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 106300.0}
    launch: 9.021
    tile: 6.334
    step: 0.3491
    sustained: 75150.0
    bandwidth: 4054.0
    partials: 2830.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
