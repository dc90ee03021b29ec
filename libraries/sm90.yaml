version: 1
target: sm90
measured: true
origin: fitted to 836 generated shapes on NVIDIA H100 80GB HBM3, torch 2.11.0+cu130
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
      indices: [92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104]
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
      indices: [105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122]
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
      indices: [123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: tf32
    library:
      type: GranularitySelection
      indices: [134, 135, 136, 137, 138, 139, 140, 141, 142]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Arithmetic}
        value: float32
    library:
      type: GranularitySelection
      indices: [143, 144, 145, 146, 147, 148, 149, 150]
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
    ideals: {4096: 330700.0}
    launch: 2.265
    tile: 0.02638
    step: 0.1334
    overhang: 0.00205
    sustained: 78460.0
    bandwidth: 3084.0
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
    ideals: {4096: 353100.0}
    launch: 2.395
    tile: 0.02638
    step: 0.1078
    overhang: 0.001492
    sustained: 79660.0
    bandwidth: 3079.0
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
    ideals: {4096: 476700.0}
    launch: 1.165
    tile: 1.905
    step: 0.1089
    overhang: 0.00122
    sustained: 192600.0
    bandwidth: 2511.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 6
  solution: {block_m: 32, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 353000.0}
    launch: 2.551
    tile: 0.06387
    step: 0.3447
    overhang: 0.003595
    sustained: 380400.0
    bandwidth: 2787.0
    partials: 642.2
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
    ideals: {4096: 482900.0}
    launch: 1.099
    tile: 0.1057
    step: 0.3503
    overhang: 0.000485
    residents: 3
    sustained: 193800.0
    bandwidth: 2683.0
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
    ideals: {4096: 805400.0}
    launch: 1.949
    tile: 0.09137
    step: 0.2816
    overhang: 0.002597
    residents: 2
    sustained: 338100.0
    bandwidth: 2572.0
    partials: 1675.0
- index: 9
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 788200.0}
    launch: 1.853
    tile: 1.37
    step: 0.0524
    overhang: 0.001847
    sustained: 270500.0
    bandwidth: 2450.0
    partials: 1675.0
- index: 10
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 490300.0}
    launch: 2.319
    tile: 1.801
    step: 0.09328
    overhang: 0.002658
    sustained: 364900.0
    bandwidth: 2455.0
    partials: 1776.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 11
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 950500.0}
    launch: 4.174
    tile: 1.822
    step: 0.06842
    overhang: 0.000988
    sustained: 518100.0
    bandwidth: 2805.0
    partials: 1763.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 12
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 712100.0}
    launch: 1.71
    tile: 1.126
    step: 0.1409
    overhang: 0.00152
    residents: 2
    sustained: 405900.0
    bandwidth: 2270.0
    partials: 1675.0
- index: 13
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 925900.0}
    launch: 1.395
    tile: 2.257
    step: 0.3627
    overhang: 0.0009243
    residents: 2
    sustained: 636800.0
    bandwidth: 2586.0
    partials: 1675.0
- index: 14
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 1390000.0}
    launch: 2.569
    tile: 1.829
    step: 0.08579
    overhang: 0.001242
    sustained: 621200.0
    bandwidth: 2265.0
    partials: 1675.0
- index: 15
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1204000.0}
    launch: 1.152
    tile: 3.114
    step: 0.1022
    overhang: 0.0008249
    sustained: 571000.0
    bandwidth: 2094.0
    partials: 1675.0
- index: 16
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 948300.0}
    launch: 1.524
    tile: 3.896
    step: 0.1105
    overhang: 0.0006043
    sustained: 876700.0
    bandwidth: 2393.0
    partials: 1675.0
- index: 17
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 1041000.0}
    launch: 2.421
    tile: 4.845
    step: 0.1133
    overhang: 0.0005904
    sustained: 807500.0
    bandwidth: 2422.0
    partials: 1675.0
- index: 18
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 159100.0}
    launch: 1.215
    tile: 0.6644
    step: 0.1092
    residents: 2
    sustained: 149400.0
    bandwidth: 2818.0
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
    ideals: {4096: 190500.0}
    launch: 2.963
    tile: 0.02201
    step: 0.1318
    residents: 2
    sustained: 277100.0
    bandwidth: 2860.0
    partials: 1396.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 20
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 570600.0}
    launch: 3.071
    tile: 0.02361
    step: 0.2179
    overhang: 0.002136
    residents: 2
    sustained: 213400.0
    bandwidth: 2964.0
    partials: 1668.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 21
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 451700.0}
    launch: 2.023
    tile: 0.01602
    step: 0.2933
    overhang: 0.003471
    sustained: 124100.0
    bandwidth: 2843.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 22
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 1089000.0}
    launch: 1.708
    tile: 0.7621
    step: 0.2755
    overhang: 0.0002297
    residents: 2
    sustained: 218700.0
    bandwidth: 2839.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 23
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 925800.0}
    launch: 3.019
    tile: 0.05369
    step: 0.313
    overhang: 0.0009852
    residents: 2
    sustained: 329800.0
    bandwidth: 2909.0
    partials: 1961.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 24
  solution: {block_m: 64, block_n: 16, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 186000.0}
    launch: 2.298
    tile: 0.0362
    step: 0.2936
    overhang: 0.008525
    sustained: 283700.0
    bandwidth: 2840.0
    partials: 404.3
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 25
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1538000.0}
    launch: 2.38
    tile: 0.03786
    step: 0.1745
    overhang: 0.0008582
    sustained: 308900.0
    bandwidth: 2689.0
    partials: 1675.0
- index: 26
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 699400.0}
    launch: 2.519
    tile: 1.293
    step: 0.1497
    overhang: 0.004306
    sustained: 393900.0
    bandwidth: 2672.0
    partials: 1873.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 27
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 914300.0}
    launch: 1.998
    tile: 0.4319
    step: 0.1027
    overhang: 0.0008355
    sustained: 477600.0
    bandwidth: 2772.0
    partials: 1675.0
- index: 28
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 691600.0}
    launch: 2.527
    tile: 1.624
    step: 0.1506
    overhang: 0.001085
    sustained: 684100.0
    bandwidth: 2600.0
    partials: 2412.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 29
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 953500.0}
    launch: 2.114
    tile: 1.048
    step: 0.1325
    overhang: 0.0006203
    sustained: 626000.0
    bandwidth: 2758.0
    partials: 1675.0
- index: 30
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 990200.0}
    launch: 2.253
    tile: 0.7995
    step: 0.2356
    overhang: 0.0007816
    sustained: 806800.0
    bandwidth: 2760.0
    partials: 1675.0
- index: 31
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 953400.0}
    launch: 3.01
    tile: 1.69
    step: 0.3365
    overhang: 0.0009631
    sustained: 1117000.0
    bandwidth: 2653.0
    partials: 2269.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 32
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 995300.0}
    launch: 2.136
    tile: 0.5225
    step: 0.2038
    overhang: 0.001222
    sustained: 707000.0
    bandwidth: 2736.0
    partials: 1675.0
- index: 33
  solution: {block_m: 128, block_n: 144, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 741500.0}
    launch: 2.36
    tile: 0.3159
    step: 0.1967
    overhang: 0.0006999
    sustained: 770400.0
    bandwidth: 2736.0
    partials: 1675.0
- index: 34
  solution: {block_m: 128, block_n: 160, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1100000.0}
    launch: 2.577
    tile: 0.4503
    step: 0.3817
    overhang: 0.0002547
    sustained: 794900.0
    bandwidth: 2746.0
    partials: 1675.0
- index: 35
  solution: {block_m: 128, block_n: 192, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 923200.0}
    launch: 2.684
    tile: 0.4034
    step: 0.213
    overhang: 0.0004548
    sustained: 886000.0
    bandwidth: 2730.0
    partials: 1675.0
- index: 36
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, warps: 8, stages: 5, load: tma}
  rating:
    ideals: {4096: 736900.0}
    launch: 2.289
    tile: 2.471
    step: 0.1101
    overhang: 0.0009447
    sustained: 956600.0
    bandwidth: 2551.0
    partials: 2085.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 37
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 928300.0}
    launch: 1.835
    tile: 2.01
    step: 0.1146
    overhang: 0.001112
    sustained: 840600.0
    bandwidth: 2731.0
    partials: 1675.0
- index: 38
  solution: {block_m: 192, block_n: 128, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1075000.0}
    launch: 2.806
    tile: 0.4287
    step: 0.3891
    overhang: 0.000236
    sustained: 902900.0
    bandwidth: 2625.0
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
    ideals: {4096: 379300.0}
    launch: 2.507
    tile: 0.02677
    step: 0.1871
    overhang: 0.00391
    sustained: 127800.0
    bandwidth: 2970.0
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
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 316000.0}
    launch: 1.852
    tile: 1.427
    step: 0.1319
    overhang: 0.006316
    sustained: 211000.0
    bandwidth: 2888.0
    partials: 885.9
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
    ideals: {4096: 226400.0}
    launch: 1.956
    tile: 0.02318
    step: 0.2066
    overhang: 0.001673
    sustained: 91110.0
    bandwidth: 2599.0
    partials: 1675.0
- index: 47
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 315000.0}
    launch: 3.152
    tile: 0.03457
    step: 0.03457
    overhang: 0.003041
    residents: 2
    sustained: 153000.0
    bandwidth: 3054.0
    partials: 16510.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 48
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 502700.0}
    launch: 1.665
    tile: 0.3004
    step: 0.3643
    overhang: 0.002299
    residents: 2
    sustained: 416700.0
    bandwidth: 2783.0
    partials: 1675.0
- index: 49
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 875100.0}
    launch: 1.941
    tile: 0.4944
    step: 0.0585
    overhang: 0.001525
    sustained: 464800.0
    bandwidth: 2864.0
    partials: 1675.0
- index: 50
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 771500.0}
    launch: 3.139
    tile: 1.64
    step: 0.02435
    overhang: 0.002601
    sustained: 1905000.0
    bandwidth: 2799.0
    partials: 2235.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 51
  solution: {block_m: 64, block_n: 320, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 991500.0}
    launch: 2.338
    tile: 1.536
    step: 0.221
    overhang: 0.0005317
    sustained: 770100.0
    bandwidth: 2856.0
    partials: 1675.0
- index: 52
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 833500.0}
    launch: 1.928
    tile: 0.2592
    step: 0.03439
    overhang: 0.003004
    sustained: 422600.0
    bandwidth: 2893.0
    partials: 1675.0
- index: 53
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1065000.0}
    launch: 2.466
    tile: 0.5728
    step: 0.1319
    overhang: 0.001701
    sustained: 662500.0
    bandwidth: 2874.0
    partials: 1675.0
- index: 54
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 1034000.0}
    launch: 1.966
    tile: 1.103
    step: 0.235
    overhang: 0.0008183
    sustained: 579500.0
    bandwidth: 2855.0
    partials: 1675.0
- index: 55
  solution: {block_m: 128, block_n: 192, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 934600.0}
    launch: 3.213
    tile: 0.2541
    step: 0.1004
    overhang: 0.0007068
    sustained: 819300.0
    bandwidth: 2779.0
    partials: 1675.0
- index: 56
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, warps: 8, stages: 5, load: tma}
  rating:
    ideals: {4096: 790700.0}
    launch: 1.457
    tile: 2.521
    step: 0.09864
    overhang: 0.0007216
    sustained: 583200.0
    bandwidth: 2788.0
    partials: 1675.0
- index: 57
  solution: {block_m: 128, block_n: 224, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 32}
  rating:
    ideals: {4096: 902800.0}
    launch: 1.251
    tile: 3.647
    step: 0.3128
    overhang: 0.0008386
    sustained: 698400.0
    bandwidth: 2743.0
    partials: 1675.0
- index: 58
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 1010000.0}
    launch: 2.328
    tile: 2.128
    step: 0.1184
    overhang: 0.000833
    sustained: 758800.0
    bandwidth: 2908.0
    partials: 1675.0
- index: 59
  solution: {block_m: 192, block_n: 128, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 858500.0}
    launch: 2.793
    tile: 0.2754
    step: 0.09833
    overhang: 0.001559
    sustained: 925600.0
    bandwidth: 2714.0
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
    ideals: {4096: 132100.0}
    launch: 0.2735
    tile: 0.05339
    step: 0.3903
    overhang: 0.001935
    residents: 4
    sustained: 214800.0
    bandwidth: 2339.0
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
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 226700.0}
    launch: 1.043
    tile: 0.8329
    step: 0.0724
    residents: 2
    sustained: 227300.0
    bandwidth: 2598.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 66
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 266500.0}
    launch: 2.529
    tile: 0.7392
    step: 0.07014
    residents: 2
    sustained: 301400.0
    bandwidth: 2681.0
    partials: 2863.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 67
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 413800.0}
    launch: 3.337
    tile: 0.04564
    step: 0.1526
    overhang: 0.003883
    residents: 2
    sustained: 231100.0
    bandwidth: 2820.0
    partials: 3238.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 68
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 734200.0}
    launch: 1.688
    tile: 0.4548
    step: 0.1991
    overhang: 0.004499
    sustained: 381300.0
    bandwidth: 2746.0
    partials: 1675.0
- index: 69
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 929800.0}
    launch: 1.323
    tile: 2.972
    step: 0.1469
    overhang: 0.001858
    sustained: 478400.0
    bandwidth: 2568.0
    partials: 1675.0
- index: 70
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 995800.0}
    launch: 1.819
    tile: 1.428
    step: 0.1472
    overhang: 0.001104
    sustained: 675700.0
    bandwidth: 2690.0
    partials: 1675.0
- index: 71
  solution: {block_m: 64, block_n: 320, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1515000.0}
    launch: 3.196
    tile: 0.8511
    step: 0.3043
    overhang: 0.0006943
    sustained: 779600.0
    bandwidth: 2815.0
    partials: 1675.0
- index: 72
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 481700.0}
    launch: 1.7
    tile: 0.5917
    step: 0.0277
    overhang: 0.004185
    residents: 2
    sustained: 537600.0
    bandwidth: 2861.0
    partials: 1675.0
- index: 73
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 1013000.0}
    launch: 3.848
    tile: 0.2014
    step: 0.1541
    overhang: 0.001722
    residents: 2
    sustained: 403200.0
    bandwidth: 2825.0
    partials: 2928.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 74
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 1002000.0}
    launch: 2.181
    tile: 0.6111
    step: 0.2311
    overhang: 0.002181
    sustained: 724400.0
    bandwidth: 2859.0
    partials: 1675.0
- index: 75
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1463000.0}
    launch: 4.328
    tile: 0.3841
    step: 0.2462
    overhang: 0.001123
    sustained: 592700.0
    bandwidth: 2790.0
    partials: 2120.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 76
  solution: {block_m: 128, block_n: 192, block_k: 64, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 900900.0}
    launch: 2.604
    tile: 0.4579
    step: 0.05319
    overhang: 0.001727
    sustained: 877600.0
    bandwidth: 2788.0
    partials: 1675.0
- index: 77
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 1009000.0}
    launch: 2.096
    tile: 2.285
    step: 0.1778
    overhang: 0.002217
    sustained: 806300.0
    bandwidth: 2862.0
    partials: 1675.0
- index: 78
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 962400.0}
    launch: 2.593
    tile: 2.736
    step: 0.1476
    overhang: 0.002825
    sustained: 855800.0
    bandwidth: 2656.0
    partials: 1955.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 79
  solution: {block_m: 192, block_n: 96, block_k: 64, group_m: 16, stages: 5, schedule: cooperative, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1213000.0}
    launch: 2.264
    tile: 2.177
    step: 0.3209
    overhang: 0.00138
    sustained: 563700.0
    bandwidth: 2878.0
    partials: 1675.0
- index: 80
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 887600.0}
    launch: 2.299
    tile: 1.014
    step: 0.04796
    overhang: 0.002904
    sustained: 876900.0
    bandwidth: 2880.0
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
    ideals: {4096: 835500.0}
    launch: 3.435
    tile: 0.03522
    step: 0.4009
    overhang: 0.001224
    residents: 2
    sustained: 1092000.0
    bandwidth: 3105.0
    partials: 2059.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 99
  solution: {block_m: 64, block_n: 32, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 726700.0}
    launch: 1.924
    tile: 0.02915
    step: 0.382
    overhang: 0.002121
    residents: 2
    sustained: 474700.0
    bandwidth: 1900.0
    partials: 1675.0
- index: 100
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 930800.0}
    launch: 0.8336
    tile: 1.908
    step: 0.06099
    overhang: 0.001023
    sustained: 1128000.0
    bandwidth: 2605.0
    partials: 1675.0
- index: 101
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 1721000.0}
    launch: 0.9382
    tile: 1.896
    step: 0.7575
    overhang: 0.000347
    residents: 2
    sustained: 1574000.0
    bandwidth: 2455.0
    partials: 1675.0
- index: 102
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 1046000.0}
    launch: 2.453
    tile: 0.4044
    step: 0.08696
    overhang: 0.0008608
    sustained: 1891000.0
    bandwidth: 2748.0
    partials: 1675.0
- index: 103
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 1936000.0}
    launch: 3.424
    tile: 0.1752
    step: 0.8086
    overhang: 0.0005158
    residents: 2
    sustained: 1557000.0
    bandwidth: 2483.0
    partials: 2112.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 104
  solution: {block_m: 128, block_n: 192, block_k: 128, group_m: 16, warps: 8, stages: 5, load: tma}
  rating:
    ideals: {4096: 1174000.0}
    launch: 2.246
    tile: 2.583
    step: 0.1212
    overhang: 0.000952
    sustained: 1408000.0
    bandwidth: 2838.0
    partials: 2059.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 105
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
- index: 106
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
- index: 107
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
- index: 108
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
- index: 109
  solution: {block_m: 32, block_n: 128, block_k: 128, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 578600.0}
    launch: 2.01
    tile: 0.05405
    step: 0.3448
    overhang: 0.001139
    residents: 3
    sustained: 768600.0
    bandwidth: 2900.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 110
  solution: {block_m: 64, block_n: 32, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 925700.0}
    launch: 2.17
    tile: 0.02929
    step: 0.3105
    overhang: 0.006421
    residents: 2
    sustained: 1535000.0
    bandwidth: 2882.0
    partials: 1067.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 111
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1401000.0}
    launch: 2.217
    tile: 0.02796
    step: 0.1341
    overhang: 0.001166
    sustained: 666400.0
    bandwidth: 2813.0
    partials: 1675.0
- index: 112
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 1113000.0}
    launch: 2.83
    tile: 0.6118
    step: 0.4759
    overhang: 0.0006918
    residents: 2
    sustained: 1154000.0
    bandwidth: 2510.0
    partials: 13390.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 113
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 1536000.0}
    launch: 1.447
    tile: 2.58
    step: 0.04367
    overhang: 0.004728
    sustained: 1893000.0
    bandwidth: 2289.0
    partials: 3343.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 114
  solution: {block_m: 64, block_n: 320, block_k: 128, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1883000.0}
    launch: 2.384
    tile: 1.515
    step: 0.1488
    overhang: 0.0006565
    sustained: 1541000.0
    bandwidth: 2655.0
    partials: 1675.0
- index: 115
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 1026000.0}
    launch: 1.407
    tile: 0.6935
    step: 0.1143
    overhang: 0.002447
    residents: 2
    sustained: 861400.0
    bandwidth: 3461.0
    partials: 1675.0
- index: 116
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 1918000.0}
    launch: 1.723
    tile: 1.299
    step: 0.4359
    overhang: 0.0006847
    residents: 2
    sustained: 1230000.0
    bandwidth: 2859.0
    partials: 1675.0
- index: 117
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1627000.0}
    launch: 1.06
    tile: 2.79
    step: 0.09131
    overhang: 0.001391
    sustained: 2418000.0
    bandwidth: 2316.0
    partials: 2260.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 118
  solution: {block_m: 128, block_n: 192, block_k: 128, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1748000.0}
    launch: 2.501
    tile: 0.9995
    step: 0.09939
    overhang: 0.0006064
    sustained: 1731000.0
    bandwidth: 2800.0
    partials: 1675.0
- index: 119
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 1783000.0}
    launch: 1.876
    tile: 1.848
    step: 0.1322
    overhang: 0.001214
    sustained: 1579000.0
    bandwidth: 2704.0
    partials: 1675.0
- index: 120
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 1880000.0}
    launch: 1.03
    tile: 3.731
    step: 0.1491
    overhang: 0.001695
    sustained: 1569000.0
    bandwidth: 2399.0
    partials: 1832.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 121
  solution: {block_m: 192, block_n: 128, block_k: 128, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1860000.0}
    launch: 2.876
    tile: 0.9238
    step: 0.2488
    overhang: 0.0007867
    sustained: 1699000.0
    bandwidth: 2534.0
    partials: 1675.0
- index: 122
  solution: {block_m: 192, block_n: 128, block_k: 128, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1822000.0}
    launch: 2.682
    tile: 0.6344
    step: 0.2588
    overhang: 0.00112
    sustained: 1719000.0
    bandwidth: 2577.0
    partials: 1675.0
- index: 123
  solution: {block_m: 16, block_n: 16, block_k: 64, group_m: 16, stages: 7, load: tma}
  rating:
    ideals: {4096: 30540.0}
    launch: 2.861
    tile: 0.01324
    step: 0.2652
    overhang: 0.001666
    residents: 4
    sustained: 72080.0
    bandwidth: 1646.0
    partials: 1150.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 124
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 136300.0}
    launch: 2.357
    tile: 1.425
    step: 0.2698
    overhang: 0.001854
    sustained: 71220.0
    bandwidth: 2766.0
    partials: 2559.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 125
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 184200.0}
    launch: 2.185
    tile: 1.894
    step: 0.1336
    overhang: 0.001914
    sustained: 66520.0
    bandwidth: 2905.0
    partials: 2826.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 126
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 142900.0}
    launch: 1.05
    tile: 0.09965
    step: 0.1094
    overhang: 0.001525
    sustained: 122000.0
    bandwidth: 3050.0
    partials: 1675.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 127
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 159300.0}
    launch: 2.314
    tile: 0.8161
    step: 0.2288
    overhang: 0.002513
    sustained: 176900.0
    bandwidth: 2930.0
    partials: 1060.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 128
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
- index: 129
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 255700.0}
    launch: 0.6421
    tile: 0.3491
    step: 0.46
    overhang: 0.00101
    residents: 2
    sustained: 175200.0
    bandwidth: 3088.0
    partials: 1675.0
- index: 130
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 271400.0}
    launch: 2.74
    tile: 0.4302
    step: 0.04434
    overhang: 0.008185
    sustained: 477900.0
    bandwidth: 2904.0
    partials: 1323.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 131
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 699300.0}
    launch: 3.478
    tile: 0.6877
    step: 0.1625
    overhang: 0.003872
    sustained: 639700.0
    bandwidth: 2888.0
    partials: 1913.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 132
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 435200.0}
    launch: 1.329
    tile: 2.243
    step: 0.1164
    overhang: 0.001559
    sustained: 351000.0
    bandwidth: 2641.0
    partials: 1675.0
- index: 133
  solution: {block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 466800.0}
    launch: 1.896
    tile: 4.659
    step: 0.1313
    overhang: 0.001286
    sustained: 545300.0
    bandwidth: 2820.0
    partials: 1675.0
- index: 134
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
- index: 135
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
- index: 136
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
- index: 137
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
- index: 138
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
- index: 139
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
- index: 140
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
- index: 141
  solution: {block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 138100.0}
    launch: 2.459
    tile: 35.79
    step: 0.3488
    sustained: 64860.0
    bandwidth: 2773.0
    partials: 1675.0
- index: 142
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
- index: 143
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
- index: 144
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
- index: 145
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
- index: 146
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
- index: 147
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
- index: 148
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 52970.0}
    launch: 12.63
    tile: 54.3
    step: 0.3484
    sustained: 160900.0
    bandwidth: 3093.0
    partials: 1675.0
- index: 149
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
- index: 150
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
