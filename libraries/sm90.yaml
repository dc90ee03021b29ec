version: 1
target: sm90
measured: true
origin: fitted to 2190 problems on NVIDIA H100 80GB HBM3
provenance: {device: NVIDIA H100 80GB HBM3, torch: 2.11.0+cu130, triton: 3.6.0}
speedups:
  float32 NT: {1: 0.59, 17: 0.71, 65: 0.61, 257: 0.27, 1025: 0.49}
  float32 other: {1: 0.98, 17: 1.13, 65: 0.99, 1025: 0.97}
  tf32 other: {1: 1.22, 17: 1.41, 65: 0.48, 1025: 0.28}
  half portable: {1: 0.86, 17: 1.02, 257: 0.79, 1025: 0.81, 4097: 0.88}
  fp8 NT: {1: 1.66, 17: 1.58, 65: 1.31, 257: 1.26, 1025: 1.06, 4097: 1.04}
  fp8_block NT: {1: 1.21, 17: 1.57, 257: 1.06, 1025: 1.07, 4097: 1.04}
  fp8_fast NT: {1: 1.28, 17: 1.34, 65: 1.11, 257: 1.08, 4097: 1.06}
  half NN: {1: 1.21, 17: 1.21, 65: 1.2, 257: 1.1, 1025: 1.05, 4097: 1.05}
  half NT: {1: 1.22, 17: 1.22, 65: 1.17, 257: 1.1, 1025: 1.07, 4097: 1.06}
  half TN: {1: 1.24, 17: 1.23, 65: 1.37, 257: 1.11, 1025: 1.09, 4097: 1.05}
  half grouped: {1: 1.68, 17: 1.4, 65: 1.17, 257: 1.15}
  half short: {1: 1.36, 17: 1.4, 65: 1.27, 257: 1.16, 1025: 1.12, 4097: 1.19}
  half short unaligned output: {1: 2.43, 17: 2.08, 65: 1.84, 257: 2.17, 1025: 2.3}
  half unaligned: {1: 2.08, 17: 1.45, 65: 1.47, 1025: 1.37}
  half unaligned output: {1: 2.4, 17: 3.13, 65: 2.36, 257: 3.19, 1025: 3.16, 4097: 2.6}
  int8 NT: {17: 1.74, 257: 1.9, 1025: 1.93}
  tf32 NT: {1: 1.08, 65: 1.26, 4097: 0.99}
library:
  type: Problem
  rows:
  - predicate:
      type: And
      value:
      - type: Or
        value:
        - type: Equal
          property: {type: Family}
          value: half NT
        - type: Equal
          property: {type: Family}
          value: half NN
        - type: Equal
          property: {type: Family}
          value: half TN
        - type: Equal
          property: {type: Family}
          value: half short
      - type: LessThan
        property: {type: BoundSize, index: 0}
        value: 33
    library:
      type: GranularitySelection
      indices: [0, 1, 2, 3, 4, 5, 6, 7, 8]
      exact: []
  - predicate:
      type: And
      value:
      - type: Or
        value:
        - type: Equal
          property: {type: Family}
          value: half NT
        - type: Equal
          property: {type: Family}
          value: half NN
        - type: Equal
          property: {type: Family}
          value: half TN
        - type: Equal
          property: {type: Family}
          value: half unaligned output
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 33
    library:
      type: GranularitySelection
      indices: [9, 10, 11, 12, 13, 14, 15, 16, 17]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: fp8 NT
    library:
      type: GranularitySelection
      indices: [18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: fp8_block NT
    library:
      type: GranularitySelection
      indices: [39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: fp8_fast NT
    library:
      type: GranularitySelection
      indices: [56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NN
      - type: GreaterThan
        property: {type: BatchSize, index: 0}
        value: 1
    library:
      type: GranularitySelection
      indices: [78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NN
      - type: GreaterThan
        property: {type: EpilogueCost}
        value: 5
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
    library:
      type: GranularitySelection
      indices: [79, 81, 84, 88, 91, 95, 96, 97, 98, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NN
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 1025
      - type: LessThan
        property: {type: BoundSize, index: 0}
        value: 2049
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [80, 81, 84, 88, 93, 97, 98, 101, 106, 107, 110, 111, 112, 115, 116, 117, 118, 119, 120, 121, 122]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NN
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 1025
      - type: GreaterThan
        property: {type: BoundSize, index: 0}
        value: 2048
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [79, 81, 88, 95, 97, 98, 101, 102, 106, 108, 110, 112, 113, 117, 118, 121, 123, 124, 125, 126, 127]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NN
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 1024
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 2561
      - type: LessThan
        property: {type: BoundSize, index: 0}
        value: 2049
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [81, 84, 88, 92, 93, 97, 98, 101, 106, 107, 110, 111, 112, 113, 116, 117, 118, 120, 121, 127, 128, 129, 130]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NN
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 1024
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 2561
      - type: GreaterThan
        property: {type: BoundSize, index: 0}
        value: 2048
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [81, 84, 95, 97, 98, 101, 102, 106, 108, 110, 112, 113, 114, 117, 123, 124, 126, 127, 131, 132, 133, 134]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NN
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 2560
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 8193
      - type: LessThan
        property: {type: BoundSize, index: 0}
        value: 2049
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [80, 81, 84, 88, 92, 93, 97, 98, 104, 106, 107, 110, 112, 113, 116, 117, 119, 120, 121, 128, 129, 135, 136,
        137]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NN
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 2560
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 8193
      - type: GreaterThan
        property: {type: BoundSize, index: 0}
        value: 2048
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [84, 88, 91, 93, 95, 97, 98, 104, 106, 110, 112, 118, 120, 121, 124, 127, 131, 137, 138, 139, 140, 141, 142]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NN
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 8192
      - type: LessThan
        property: {type: BoundSize, index: 0}
        value: 2049
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [80, 84, 87, 95, 96, 97, 98, 106, 107, 110, 112, 119, 121, 128, 129, 135, 143, 144, 145]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NN
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 8192
      - type: GreaterThan
        property: {type: BoundSize, index: 0}
        value: 2048
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [81, 83, 84, 87, 91, 96, 97, 98, 106, 107, 109, 110, 112, 114, 119, 121, 126, 127, 129, 137, 138, 140, 145]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NT
      - type: GreaterThan
        property: {type: BatchSize, index: 0}
        value: 1
    library:
      type: GranularitySelection
      indices: [146, 147, 148, 149, 150, 151, 152, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167,
        168, 169]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NT
      - type: GreaterThan
        property: {type: EpilogueCost}
        value: 5
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
    library:
      type: GranularitySelection
      indices: [148, 157, 159, 162, 165, 166, 168, 170, 171, 172, 173, 174, 175, 176, 177, 178, 179, 180, 181, 182, 183, 184]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NT
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 1025
      - type: LessThan
        property: {type: BoundSize, index: 0}
        value: 2049
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [147, 148, 151, 155, 159, 162, 163, 165, 167, 168, 181, 182, 183, 185, 186, 187, 188, 189, 190, 191, 192, 193,
        194]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NT
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 1025
      - type: GreaterThan
        property: {type: BoundSize, index: 0}
        value: 2048
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [148, 155, 162, 166, 168, 170, 172, 174, 178, 179, 182, 183, 187, 189, 191, 194, 195, 196, 197, 198, 199, 200]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NT
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 1024
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 2561
      - type: LessThan
        property: {type: BoundSize, index: 0}
        value: 2049
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [148, 151, 155, 162, 163, 165, 166, 167, 168, 180, 181, 182, 183, 184, 188, 189, 193, 194, 198, 201, 202, 203,
        204, 205]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NT
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 1024
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 2561
      - type: GreaterThan
        property: {type: BoundSize, index: 0}
        value: 2048
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [148, 155, 162, 166, 168, 174, 178, 179, 180, 181, 182, 183, 187, 189, 197, 198, 206, 207, 208, 209, 210, 211]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NT
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 2560
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 8193
      - type: LessThan
        property: {type: BoundSize, index: 0}
        value: 2049
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [147, 148, 151, 155, 159, 161, 162, 163, 165, 166, 167, 168, 177, 180, 181, 182, 183, 188, 189, 194, 201, 202,
        212, 213]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NT
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 2560
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 8193
      - type: GreaterThan
        property: {type: BoundSize, index: 0}
        value: 2048
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [148, 151, 155, 157, 159, 161, 163, 166, 167, 168, 177, 178, 180, 181, 182, 183, 194, 201, 202, 205, 207, 210,
        214, 215]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NT
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 8192
      - type: LessThan
        property: {type: BoundSize, index: 0}
        value: 2049
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [147, 148, 151, 152, 153, 159, 160, 165, 166, 167, 168, 180, 181, 182, 183, 193, 194, 202, 204, 216, 217, 218,
        219, 220]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half NT
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 8192
      - type: GreaterThan
        property: {type: BoundSize, index: 0}
        value: 2048
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [148, 152, 153, 159, 165, 166, 167, 168, 175, 177, 180, 181, 182, 183, 192, 194, 196, 198, 202, 207, 210, 213,
        221]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half TN
      - type: GreaterThan
        property: {type: BatchSize, index: 0}
        value: 1
    library:
      type: GranularitySelection
      indices: [222, 223, 224, 225, 226, 227, 228, 229, 230, 231, 232, 233, 234, 235, 236, 237]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half TN
      - type: GreaterThan
        property: {type: EpilogueCost}
        value: 5
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
    library:
      type: GranularitySelection
      indices: [223, 225, 228, 231, 234, 235, 237, 238, 239, 240, 241, 242, 243, 244, 245, 246, 247, 248, 249, 250, 251]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half TN
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 1025
      - type: LessThan
        property: {type: BoundSize, index: 0}
        value: 2049
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [225, 228, 232, 234, 236, 237, 239, 240, 241, 247, 249, 250, 251, 252, 253, 254, 255]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half TN
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 1025
      - type: GreaterThan
        property: {type: BoundSize, index: 0}
        value: 2048
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [223, 228, 233, 237, 238, 239, 241, 242, 244, 245, 247, 249, 250, 251, 253, 255, 256, 257, 258, 259, 260]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half TN
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 1024
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 2561
      - type: LessThan
        property: {type: BoundSize, index: 0}
        value: 2049
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [225, 228, 234, 236, 237, 239, 240, 241, 243, 247, 249, 251, 261, 262, 263]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half TN
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 1024
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 2561
      - type: GreaterThan
        property: {type: BoundSize, index: 0}
        value: 2048
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [223, 228, 231, 237, 239, 240, 241, 242, 243, 244, 245, 247, 249, 251, 257, 259, 262, 264, 265, 266]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half TN
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 2560
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 8193
      - type: LessThan
        property: {type: BoundSize, index: 0}
        value: 2049
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [224, 228, 231, 234, 236, 237, 239, 240, 243, 247, 248, 251, 254, 255, 264, 267]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half TN
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 2560
      - type: LessThan
        property: {type: FreeSizeA, index: 0}
        value: 8193
      - type: GreaterThan
        property: {type: BoundSize, index: 0}
        value: 2048
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [224, 231, 237, 239, 240, 242, 243, 244, 245, 247, 249, 250, 251, 255, 257, 260, 262, 266, 267, 268, 269, 270]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half TN
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 8192
      - type: LessThan
        property: {type: BoundSize, index: 0}
        value: 2049
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [231, 232, 234, 236, 243, 247, 254, 267]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half TN
      - type: GreaterThan
        property: {type: FreeSizeA, index: 0}
        value: 8192
      - type: GreaterThan
        property: {type: BoundSize, index: 0}
        value: 2048
      - type: Not
        value:
          type: GreaterThan
          property: {type: BatchSize, index: 0}
          value: 1
      - type: Not
        value:
          type: GreaterThan
          property: {type: EpilogueCost}
          value: 5
    library:
      type: GranularitySelection
      indices: [231, 232, 234, 235, 236, 239, 240, 243, 244, 245, 246, 247, 251, 254, 262, 264, 268, 269, 271]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half grouped
    library:
      type: GranularitySelection
      indices: [272, 273, 274, 275, 276, 277, 278, 279, 280, 281, 282, 283, 284, 285, 286]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half short
    library:
      type: GranularitySelection
      indices: [287, 288, 289, 290, 291, 292, 293, 294, 295, 296, 297, 298, 299, 300, 301, 302]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half short unaligned output
    library:
      type: GranularitySelection
      indices: [303, 304, 305, 306, 307, 308, 309, 310, 311, 312, 313, 314, 315, 316]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half unaligned
    library:
      type: GranularitySelection
      indices: [317, 318, 319, 320, 321, 322, 323, 324, 325, 326, 327, 328, 329, 330, 331, 332, 333, 334]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half unaligned output
    library:
      type: GranularitySelection
      indices: [335, 336, 337, 338, 339, 340, 341, 342, 343, 344, 345, 346, 347, 348, 349, 350, 351, 352, 353, 354, 355, 356]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: int8 NT
    library:
      type: GranularitySelection
      indices: [357, 358, 359, 360, 361, 362, 363, 364, 365, 366, 367, 368, 369, 370, 371, 372, 373, 374, 375, 376, 377]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: tf32 NT
    library:
      type: GranularitySelection
      indices: [378, 379, 380, 381, 382, 383, 384, 385, 386, 387, 388, 389, 390, 391, 392, 393]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: float32 NT
    library:
      type: GranularitySelection
      indices: [394, 395, 396, 397, 398, 399]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: float32 other
    library:
      type: GranularitySelection
      indices: [400, 401, 402, 403, 404, 405]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: tf32 other
    library:
      type: GranularitySelection
      indices: [406, 407, 408, 409, 410, 411]
      exact: []
  - predicate:
      type: And
      value:
      - type: Equal
        property: {type: Family}
        value: half portable
    library:
      type: GranularitySelection
      indices: [412, 413, 414, 415, 416, 417, 418, 419, 420, 421]
      exact: []
solutions:
- index: 0
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 164900.0}
    launch: 1.416
    tile: 0.1339
    instruction: 0.03687
    step: 0.1472
    overhang: 7.0e-06
    residents: 5
    sustained: 52180.0
    bandwidth: 3882.0
    misses: 0.6211
    partials: 2856.0
    overlap: 2.504
    cache: 88400.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 1
  solution: {block_m: 16, block_n: 128, block_k: 64, load: tma, transposed: true}
  rating:
    ideals: {4096: 311900.0}
    launch: 1.497
    tile: 0.113
    instruction: 0.02753
    step: 0.5632
    overhang: 0.0001796
    residents: 6
    sustained: 72530.0
    bandwidth: 3607.0
    misses: 1.881
    partials: 2455.0
    overlap: 2.303
    cache: 53000.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 240
- index: 2
  solution: {block_m: 16, block_n: 256, block_k: 16, group_m: 1, stages: 1}
  rating:
    ideals: {4096: 151700.0}
    launch: 1.294
    tile: 0.03424
    instruction: 0.0896
    step: 0.558
    overhang: 5.237e-07
    residents: 6
    sustained: 123800.0
    bandwidth: 3018.0
    misses: 0.956
    partials: 1502.0
    overlap: 1.498
    cache: 49290.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 224
- index: 3
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 249000.0}
    launch: 1.431
    tile: 0.1803
    instruction: 0.04626
    step: 0.1765
    overhang: 1.398e-05
    residents: 4
    sustained: 110200.0
    bandwidth: 3447.0
    misses: 1.025
    partials: 1975.0
    overlap: 2.31
    cache: 57820.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 4
  solution: {block_m: 32, block_n: 128, block_k: 64, load: tma, transposed: true}
  rating:
    ideals: {4096: 411100.0}
    launch: 1.535
    tile: 0.1488
    instruction: 0.03658
    step: 0.5462
    overhang: 0.0003129
    residents: 5
    sustained: 141300.0
    bandwidth: 3599.0
    misses: 2.268
    partials: 2023.0
    overlap: 1.996
    cache: 39150.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 504
- index: 5
  solution: {block_m: 64, block_n: 128, block_k: 16, group_m: 1, stages: 1}
  rating:
    ideals: {4096: 220300.0}
    launch: 1.411
    tile: 0.03662
    instruction: 0.07202
    step: 0.5101
    overhang: 1.991e-06
    residents: 5
    sustained: 297300.0
    bandwidth: 3309.0
    misses: 0.8953
    partials: 1890.0
    overlap: 1.663
    cache: 33090.0
- index: 6
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 1, stages: 1}
  rating:
    ideals: {4096: 258600.0}
    launch: 1.289
    tile: 0.07309
    instruction: 0.06597
    step: 0.4754
    overhang: 3.556e-06
    residents: 4
    sustained: 339800.0
    bandwidth: 3570.0
    misses: 0.9185
    partials: 1887.0
    overlap: 1.74
    cache: 38700.0
- index: 7
  solution: {block_m: 128, block_n: 128, block_k: 16, group_m: 1, warps: 8, stages: 1}
  rating:
    ideals: {4096: 251800.0}
    launch: 1.34
    tile: 0.08411
    instruction: 0.08234
    step: 0.5961
    overhang: 2.306e-06
    residents: 2
    sustained: 502500.0
    bandwidth: 3045.0
    misses: 0.5524
    partials: 2248.0
    overlap: 1.563
    cache: 26920.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 8
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 1, warps: 8, stages: 1}
  rating:
    ideals: {4096: 258300.0}
    launch: 1.252
    tile: 0.173
    instruction: 0.07552
    step: 0.6904
    overhang: 4.124e-06
    residents: 2
    sustained: 580900.0
    bandwidth: 3435.0
    misses: 0.5684
    partials: 2240.0
    overlap: 1.541
    cache: 31460.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 9
  solution: {block_m: 64, block_n: 16, block_k: 64, stages: 8}
  rating:
    ideals: {4096: 172500.0}
    launch: 1.429
    tile: 0.6431
    instruction: 0.05148
    step: 0.069
    overhang: 3.492e-06
    residents: 2
    sustained: 223900.0
    bandwidth: 3054.0
    misses: 0.2424
    partials: 4285.0
    overlap: 2.246
    cache: 30840.0
- index: 10
  solution: {block_m: 64, block_n: 16, block_k: 64, stages: 8}
  rating:
    ideals: {4096: 239100.0}
    launch: 2.491
    tile: 0.6524
    instruction: 0.04006
    step: 0.07138
    overhang: 4.151e-06
    residents: 2
    sustained: 288200.0
    bandwidth: 3109.0
    misses: 0.02398
    partials: 5043.0
    overlap: 1.736
    cache: 32390.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 11
  solution: {block_m: 64, block_n: 16, block_k: 128, stages: 6}
  rating:
    ideals: {4096: 212500.0}
    launch: 1.634
    tile: 1.235
    instruction: 0.04134
    step: 0.1027
    overhang: 5.257e-06
    sustained: 282100.0
    bandwidth: 3243.0
    misses: 0.2388
    partials: 4407.0
    overlap: 1.926
    cache: 38220.0
- index: 12
  solution: {block_m: 64, block_n: 16, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 513300.0}
    launch: 1.369
    tile: 1.269
    instruction: 0.01581
    step: 0.2219
    overhang: 0.0002977
    sustained: 257900.0
    bandwidth: 3561.0
    misses: 0.6156
    partials: 5840.0
    overlap: 1.47
    cache: 32290.0
- index: 13
  solution: {block_m: 64, block_n: 16, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 543000.0}
    launch: 1.916
    tile: 0.377
    instruction: 0.01801
    step: 0.1818
    overhang: 0.0001228
    sustained: 293200.0
    bandwidth: 3295.0
    misses: 0.0007779
    partials: 10700.0
    overlap: 1.636
    cache: 10840.0
- index: 14
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 662800.0}
    launch: 1.605
    tile: 0.6389
    instruction: 0.02881
    step: 0.2189
    overhang: 0.0003019
    residents: 2
    sustained: 370600.0
    bandwidth: 3171.0
    misses: 1.052
    partials: 3619.0
    overlap: 1.809
    cache: 21830.0
- index: 15
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 929100.0}
    launch: 2.861
    tile: 0.6533
    instruction: 0.02308
    step: 0.2424
    overhang: 0.0002923
    residents: 2
    sustained: 472900.0
    bandwidth: 3135.0
    misses: 0.1394
    partials: 4190.0
    overlap: 1.702
    cache: 21820.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 16
  solution: {block_m: 128, block_n: 16, block_k: 128, stages: 5, load: tma}
  rating:
    ideals: {4096: 412400.0}
    launch: 1.71
    tile: 1.201
    instruction: 0.03304
    step: 0.1487
    overhang: 0.000725
    sustained: 246600.0
    bandwidth: 3230.0
    misses: 1.009
    partials: 4279.0
    overlap: 1.819
    cache: 18490.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 17
  solution: {block_m: 128, block_n: 16, block_k: 128, stages: 5, load: tma}
  rating:
    ideals: {4096: 579000.0}
    launch: 2.622
    tile: 1.211
    instruction: 0.02649
    step: 0.1525
    overhang: 0.0007022
    sustained: 289900.0
    bandwidth: 3416.0
    misses: 0.1339
    partials: 4846.0
    overlap: 1.435
    cache: 18760.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 18
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, transposed: true}
  rating:
    ideals: {4096: 376800.0}
    launch: 1.735
    tile: 0.3987
    instruction: 0.001111
    step: 0.2613
    overhang: 4.076e-06
    residents: 5
    sustained: 518300.0
    bandwidth: 2809.0
    misses: 2.178
    partials: 1372.0
    overlap: 2.709
    cache: 44680.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 19
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 410900.0}
    launch: 1.963
    tile: 0.6334
    instruction: 0.001041
    step: 0.1648
    overhang: 4.855e-06
    residents: 2
    sustained: 524800.0
    bandwidth: 2902.0
    misses: 1.782
    partials: 1459.0
    overlap: 2.467
    cache: 30030.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 580
- index: 20
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 452100.0}
    launch: 2.807
    tile: 0.6532
    instruction: 0.0004355
    step: 0.1803
    overhang: 1.065e-05
    residents: 2
    sustained: 1172000.0
    bandwidth: 2869.0
    misses: 0.7751
    partials: 1694.0
    overlap: 1.914
    cache: 54230.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 21
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 800300.0}
    launch: 1.942
    tile: 0.9356
    instruction: 0.004789
    step: 0.2154
    overhang: 8.359e-06
    residents: 2
    sustained: 897600.0
    bandwidth: 2768.0
    misses: 1.167
    partials: 1338.0
    overlap: 2.319
    cache: 17340.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 22
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 881300.0}
    launch: 2.778
    tile: 0.8658
    instruction: 0.002411
    step: 0.223
    overhang: 1.576e-05
    residents: 2
    sustained: 1796000.0
    bandwidth: 2916.0
    misses: 0.6217
    partials: 1573.0
    overlap: 1.885
    cache: 28920.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 768
- index: 23
  solution: {block_m: 32, block_n: 64, block_k: 512, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 493500.0}
    launch: 1.731
    tile: 1.434
    instruction: 0.006232
    step: 0.6031
    overhang: 0.0001903
    sustained: 1229000.0
    bandwidth: 3115.0
    misses: 0.9305
    partials: 2320.0
    overlap: 2.344
    cache: 23670.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 768
- index: 24
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 4, transposed: true}
  rating:
    ideals: {4096: 905900.0}
    launch: 1.721
    tile: 0.9143
    instruction: 0.01857
    step: 0.3091
    overhang: 1.076e-05
    residents: 3
    sustained: 1255000.0
    bandwidth: 2604.0
    misses: 0.9903
    partials: 1168.0
    overlap: 2.422
    cache: 16660.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 178
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1386
- index: 25
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1065000.0}
    launch: 2.194
    tile: 0.4138
    instruction: 0.09261
    step: 0.1073
    overhang: 0.0004029
    sustained: 1472000.0
    bandwidth: 2876.0
    misses: 0.6229
    partials: 1302.0
    overlap: 3.062
    cache: 6068.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 6144
- index: 26
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 984100.0}
    launch: 2.685
    tile: 0.1123
    instruction: 0.05103
    step: 0.09432
    overhang: 0.0005136
    sustained: 1260000.0
    bandwidth: 2813.0
    misses: 0.3944
    partials: 1445.0
    overlap: 3.467
    cache: 6901.0
- index: 27
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1215000.0}
    launch: 3.597
    tile: 0.3207
    instruction: 0.06336
    step: 0.08044
    overhang: 0.001039
    sustained: 1814000.0
    bandwidth: 3056.0
    misses: 0.8299
    partials: 1246.0
    overlap: 2.131
    cache: 7834.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 3200
- index: 28
  solution: {block_m: 96, block_n: 128, block_k: 128, group_m: 16, stages: 7, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1319000.0}
    launch: 2.681
    tile: 0.6147
    instruction: 0.07376
    step: 0.09396
    overhang: 0.0003243
    sustained: 1384000.0
    bandwidth: 3005.0
    misses: 0.6744
    partials: 2036.0
    overlap: 2.546
    cache: 8020.0
- index: 29
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1291000.0}
    launch: 2.324
    tile: 0.449
    instruction: 0.06263
    step: 0.06709
    overhang: 0.0009485
    sustained: 1380000.0
    bandwidth: 3054.0
    misses: 0.2483
    partials: 2347.0
    overlap: 2.473
    cache: 7649.0
- index: 30
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1900000.0}
    launch: 2.554
    tile: 0.9091
    instruction: 0.124
    step: 0.0922
    overhang: 0.0003299
    sustained: 1783000.0
    bandwidth: 2795.0
    misses: 0.57
    partials: 1871.0
    overlap: 2.657
    cache: 9019.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 31
  solution: {block_m: 128, block_n: 160, block_k: 128, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1623000.0}
    launch: 2.62
    tile: 1.001
    instruction: 0.2771
    step: 0.1193
    overhang: 0.0002263
    sustained: 2013000.0
    bandwidth: 2664.0
    misses: 0.6781
    partials: 2002.0
    overlap: 2.407
    cache: 10920.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 32
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1838000.0}
    launch: 2.473
    tile: 1.493
    instruction: 0.2021
    step: 0.1603
    overhang: 9.029e-05
    sustained: 1877000.0
    bandwidth: 2571.0
    misses: 1.543
    partials: 1443.0
    overlap: 2.907
    cache: 15110.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 33
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2010000.0}
    launch: 3.877
    tile: 0.8762
    instruction: 0.3049
    step: 0.1178
    overhang: 0.0001655
    sustained: 3092000.0
    bandwidth: 2870.0
    misses: 2.078
    partials: 1789.0
    overlap: 2.024
    cache: 14430.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 34
  solution: {block_m: 128, block_n: 288, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1747000.0}
    launch: 2.825
    tile: 1.504
    instruction: 0.3923
    step: 0.1992
    overhang: 7.044e-05
    sustained: 1978000.0
    bandwidth: 2411.0
    misses: 1.49
    partials: 1629.0
    overlap: 2.54
    cache: 17110.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 35
  solution: {block_m: 144, block_n: 128, block_k: 128, group_m: 14, stages: 6, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1470000.0}
    launch: 2.615
    tile: 1.083
    instruction: 0.1266
    step: 0.1206
    overhang: 0.0002798
    sustained: 1795000.0
    bandwidth: 2807.0
    misses: 0.7882
    partials: 1895.0
    overlap: 2.671
    cache: 9388.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 36
  solution: {block_m: 192, block_n: 128, block_k: 128, group_m: 10, stages: 5, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1771000.0}
    launch: 2.603
    tile: 1.323
    instruction: 0.1579
    step: 0.1519
    overhang: 0.0002415
    sustained: 1818000.0
    bandwidth: 2812.0
    misses: 0.8872
    partials: 1828.0
    overlap: 2.621
    cache: 10660.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 37
  solution: {block_m: 256, block_n: 128, block_k: 128, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 1850000.0}
    launch: 2.711
    tile: 1.552
    instruction: 0.1957
    step: 0.2155
    overhang: 0.0002032
    sustained: 1989000.0
    bandwidth: 2791.0
    misses: 1.04
    partials: 1740.0
    overlap: 2.655
    cache: 12870.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 72
- index: 38
  solution: {block_m: 272, block_n: 128, block_k: 128, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1660000.0}
    launch: 2.556
    tile: 1.795
    instruction: 0.2384
    step: 0.2152
    overhang: 0.0001716
    sustained: 1860000.0
    bandwidth: 2814.0
    misses: 1.095
    partials: 1703.0
    overlap: 2.58
    cache: 14310.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 72
- index: 39
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 401600.0}
    launch: 2.411
    tile: 0.003884
    instruction: 0.01706
    step: 0.07834
    overhang: 4.012e-05
    sustained: 422500.0
    bandwidth: 3121.0
    misses: 2.616
    partials: 1789.0
    overlap: 2.042
    cache: 58840.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 40
  solution: {block_m: 16, block_n: 128, block_k: 128, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 600200.0}
    launch: 1.972
    tile: 0.08229
    instruction: 0.007221
    step: 0.56
    overhang: 3.812e-05
    residents: 4
    sustained: 470600.0
    bandwidth: 2960.0
    misses: 2.234
    partials: 4771.0
    overlap: 2.411
    cache: 58710.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 41
  solution: {block_m: 16, block_n: 128, block_k: 128, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 649100.0}
    launch: 2.72
    tile: 0.07745
    instruction: 0.003589
    step: 0.576
    overhang: 7.091e-05
    residents: 4
    sustained: 961400.0
    bandwidth: 2998.0
    misses: 1.189
    partials: 5680.0
    overlap: 1.935
    cache: 99030.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 112
- index: 42
  solution: {block_m: 16, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 645300.0}
    launch: 3.472
    tile: 0.01022
    instruction: 0.009489
    step: 0.07006
    overhang: 0.0001645
    sustained: 477200.0
    bandwidth: 3325.0
    misses: 3.282
    partials: 1416.0
    overlap: 1.559
    cache: 54350.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 43
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 876800.0}
    launch: 2.259
    tile: 0.01714
    instruction: 0.03738
    step: 0.1028
    overhang: 0.0001096
    sustained: 749200.0
    bandwidth: 3299.0
    misses: 1.157
    partials: 2038.0
    overlap: 1.883
    cache: 25170.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 44
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1372000.0}
    launch: 1.848
    tile: 0.04737
    instruction: 0.09558
    step: 0.1396
    overhang: 0.0002177
    sustained: 1271000.0
    bandwidth: 2975.0
    misses: 0.5349
    partials: 2157.0
    overlap: 2.083
    cache: 22050.0
- index: 45
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 1239000.0}
    launch: 2.477
    tile: 0.1974
    instruction: 0.01846
    step: 0.6353
    overhang: 0.000278
    residents: 4
    sustained: 1902000.0
    bandwidth: 3141.0
    misses: 0.3938
    partials: 4277.0
    overlap: 1.775
    cache: 54920.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 2362
- index: 46
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 1793000.0}
    launch: 2.095
    tile: 0.1992
    instruction: 0.06973
    step: 0.2102
    overhang: 0.0001965
    sustained: 1488000.0
    bandwidth: 3147.0
    misses: 0.5933
    partials: 1942.0
    overlap: 2.303
    cache: 12760.0
- index: 47
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1657000.0}
    launch: 2.616
    tile: 0.04219
    instruction: 0.04492
    step: 0.2375
    overhang: 0.0002811
    sustained: 1026000.0
    bandwidth: 3248.0
    misses: 0.435
    partials: 2585.0
    overlap: 2.635
    cache: 11020.0
- index: 48
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 1679000.0}
    launch: 2.778
    tile: 0.4185
    instruction: 0.04154
    step: 0.6456
    overhang: 0.0002208
    residents: 2
    sustained: 1905000.0
    bandwidth: 3075.0
    misses: 0.5903
    partials: 3028.0
    overlap: 1.941
    cache: 27020.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 2976
- index: 49
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2157000.0}
    launch: 2.093
    tile: 0.1609
    instruction: 0.05269
    step: 0.1634
    overhang: 0.0005007
    sustained: 1157000.0
    bandwidth: 3767.0
    misses: 0.274
    partials: 4348.0
    overlap: 2.007
    cache: 12910.0
- index: 50
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2673000.0}
    launch: 2.299
    tile: 0.4847
    instruction: 0.0824
    step: 0.2339
    overhang: 0.0002374
    sustained: 1541000.0
    bandwidth: 3264.0
    misses: 0.4873
    partials: 3069.0
    overlap: 2.248
    cache: 12250.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 51
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2700000.0}
    launch: 3.816
    tile: 0.3344
    instruction: 0.08692
    step: 0.1887
    overhang: 0.000552
    sustained: 1942000.0
    bandwidth: 3271.0
    misses: 0.6547
    partials: 3187.0
    overlap: 1.378
    cache: 12790.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 6144
- index: 52
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2097000.0}
    launch: 2.308
    tile: 1.26
    instruction: 0.1097
    step: 0.4278
    overhang: 8.934e-05
    sustained: 1564000.0
    bandwidth: 3220.0
    misses: 1.017
    partials: 2084.0
    overlap: 2.411
    cache: 16600.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 53
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2272000.0}
    launch: 3.698
    tile: 0.7564
    instruction: 0.17
    step: 0.3223
    overhang: 0.000168
    sustained: 2474000.0
    bandwidth: 3639.0
    misses: 1.376
    partials: 2539.0
    overlap: 1.741
    cache: 15450.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 54
  solution: {block_m: 256, block_n: 128, block_k: 128, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1993000.0}
    launch: 2.424
    tile: 1.285
    instruction: 0.1419
    step: 0.4542
    overhang: 0.0001991
    sustained: 1809000.0
    bandwidth: 3243.0
    misses: 0.5519
    partials: 2361.0
    overlap: 2.397
    cache: 16610.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 55
- index: 55
  solution: {block_m: 256, block_n: 128, block_k: 128, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2245000.0}
    launch: 3.796
    tile: 0.7636
    instruction: 0.2182
    step: 0.3326
    overhang: 0.0003672
    sustained: 2794000.0
    bandwidth: 3516.0
    misses: 0.752
    partials: 2948.0
    overlap: 1.678
    cache: 15560.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 590
- index: 56
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 1559000.0}
    launch: 2.837
    tile: 0.4148
    instruction: 0.0004225
    step: 0.1564
    overhang: 4.452e-05
    residents: 2
    sustained: 573300.0
    bandwidth: 2752.0
    misses: 2.642
    partials: 1704.0
    overlap: 2.743
    cache: 34400.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 57
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 518800.0}
    launch: 2.165
    tile: 0.03214
    instruction: 0.01013
    step: 0.04658
    overhang: 0.0006271
    sustained: 287300.0
    bandwidth: 2981.0
    misses: 4.804
    partials: 706.0
    overlap: 3.823
    cache: 14110.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 176
- index: 58
  solution: {block_m: 16, block_n: 64, block_k: 512, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 566000.0}
    launch: 2.166
    tile: 0.04346
    instruction: 0.01043
    step: 0.07019
    overhang: 0.0004882
    sustained: 330600.0
    bandwidth: 3222.0
    misses: 6.208
    partials: 736.1
    overlap: 3.527
    cache: 16290.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 432
- index: 59
  solution: {block_m: 32, block_n: 128, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1035000.0}
    launch: 2.096
    tile: 0.1648
    instruction: 0.05624
    step: 0.07777
    overhang: 0.0006467
    sustained: 945900.0
    bandwidth: 3120.0
    misses: 2.022
    partials: 1003.0
    overlap: 2.745
    cache: 9478.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 432
- index: 60
  solution: {block_m: 64, block_n: 32, block_k: 256, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1019000.0}
    launch: 2.022
    tile: 0.1148
    instruction: 0.04972
    step: 0.05053
    overhang: 0.002533
    sustained: 737800.0
    bandwidth: 3205.0
    misses: 0.8432
    partials: 930.3
    overlap: 2.815
    cache: 9453.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 61
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1503000.0}
    launch: 1.871
    tile: 0.2273
    instruction: 0.0627
    step: 0.08046
    overhang: 0.001474
    sustained: 1201000.0
    bandwidth: 3317.0
    misses: 0.9814
    partials: 1106.0
    overlap: 2.572
    cache: 7882.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1344
- index: 62
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1743000.0}
    launch: 2.342
    tile: 1.446
    instruction: 0.01589
    step: 0.2258
    overhang: 0.002212
    sustained: 2217000.0
    bandwidth: 2831.0
    misses: 0.4683
    partials: 2169.0
    overlap: 2.187
    cache: 15590.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 768
- index: 63
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1820000.0}
    launch: 2.228
    tile: 0.1014
    instruction: 0.04507
    step: 0.05695
    overhang: 0.001477
    sustained: 1259000.0
    bandwidth: 3048.0
    misses: 0.4375
    partials: 1457.0
    overlap: 3.327
    cache: 5805.0
- index: 64
  solution: {block_m: 64, block_n: 192, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1985000.0}
    launch: 1.845
    tile: 0.6154
    instruction: 0.1563
    step: 0.08437
    overhang: 0.0006485
    sustained: 1926000.0
    bandwidth: 3139.0
    misses: 0.5986
    partials: 1325.0
    overlap: 2.467
    cache: 8438.0
- index: 65
  solution: {block_m: 80, block_n: 192, block_k: 128, group_m: 16, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1801000.0}
    launch: 2.651
    tile: 0.224
    instruction: 0.1771
    step: 0.1174
    overhang: 0.0006092
    sustained: 1456000.0
    bandwidth: 3036.0
    misses: 0.7113
    partials: 1483.0
    overlap: 3.29
    cache: 8862.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 36
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 768
- index: 66
  solution: {block_m: 96, block_n: 64, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1465000.0}
    launch: 1.791
    tile: 0.3236
    instruction: 0.1169
    step: 0.1125
    overhang: 0.001438
    sustained: 1567000.0
    bandwidth: 3427.0
    misses: 0.7615
    partials: 1235.0
    overlap: 2.386
    cache: 9373.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 36
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1280
- index: 67
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2160000.0}
    launch: 1.991
    tile: 0.4054
    instruction: 0.05544
    step: 0.04096
    overhang: 0.002748
    sustained: 1391000.0
    bandwidth: 3430.0
    misses: 0.2756
    partials: 2355.0
    overlap: 2.488
    cache: 6632.0
- index: 68
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 2013000.0}
    launch: 2.266
    tile: 0.2453
    instruction: 0.1578
    step: 0.1087
    overhang: 0.001245
    sustained: 1958000.0
    bandwidth: 3118.0
    misses: 0.4642
    partials: 1933.0
    overlap: 2.966
    cache: 6884.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 48
- index: 69
  solution: {block_m: 128, block_n: 160, block_k: 128, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32,
    merged: true}
  rating:
    ideals: {4096: 1962000.0}
    launch: 2.611
    tile: 0.4021
    instruction: 0.4017
    step: 0.1294
    overhang: 0.0005624
    sustained: 1945000.0
    bandwidth: 3129.0
    misses: 0.4667
    partials: 1477.0
    overlap: 2.941
    cache: 12550.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 36
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1786
- index: 70
  solution: {block_m: 128, block_n: 176, block_k: 128, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32,
    merged: true}
  rating:
    ideals: {4096: 1989000.0}
    launch: 2.824
    tile: 0.4535
    instruction: 0.3969
    step: 0.131
    overhang: 0.0005754
    sustained: 2091000.0
    bandwidth: 2798.0
    misses: 0.4959
    partials: 1502.0
    overlap: 2.983
    cache: 11530.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 256
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1786
- index: 71
  solution: {block_m: 128, block_n: 192, block_k: 128, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 2069000.0}
    launch: 2.642
    tile: 0.4734
    instruction: 0.3357
    step: 0.1316
    overhang: 0.0005412
    sustained: 2625000.0
    bandwidth: 3025.0
    misses: 0.5199
    partials: 1805.0
    overlap: 2.491
    cache: 10760.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 72
  solution: {block_m: 128, block_n: 192, block_k: 128, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32,
    merged: true}
  rating:
    ideals: {4096: 2262000.0}
    launch: 4.439
    tile: 0.2998
    instruction: 0.4782
    step: 0.09441
    overhang: 0.001123
    sustained: 3283000.0
    bandwidth: 2877.0
    misses: 0.7047
    partials: 1826.0
    overlap: 2.103
    cache: 11080.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 192
- index: 73
  solution: {block_m: 128, block_n: 208, block_k: 128, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 32,
    merged: true}
  rating:
    ideals: {4096: 1943000.0}
    launch: 2.71
    tile: 0.633
    instruction: 0.6041
    step: 0.1822
    overhang: 0.000265
    sustained: 2116000.0
    bandwidth: 2997.0
    misses: 0.6093
    partials: 1447.0
    overlap: 2.61
    cache: 17930.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 74
  solution: {block_m: 128, block_n: 256, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64, merged: true}
  rating:
    ideals: {4096: 1874000.0}
    launch: 2.118
    tile: 1.617
    instruction: 0.1766
    step: 0.0758
    overhang: 0.0002505
    sustained: 2562000.0
    bandwidth: 2889.0
    misses: 0.7756
    partials: 1281.0
    overlap: 2.666
    cache: 14570.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 192
- index: 75
  solution: {block_m: 144, block_n: 128, block_k: 128, group_m: 14, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1961000.0}
    launch: 2.777
    tile: 0.3474
    instruction: 0.2915
    step: 0.1429
    overhang: 0.0007885
    sustained: 1754000.0
    bandwidth: 3018.0
    misses: 0.4987
    partials: 1565.0
    overlap: 3.041
    cache: 9995.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 4096
- index: 76
  solution: {block_m: 160, block_n: 128, block_k: 128, group_m: 12, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1988000.0}
    launch: 2.73
    tile: 0.4134
    instruction: 0.323
    step: 0.1478
    overhang: 0.0007407
    sustained: 1887000.0
    bandwidth: 3050.0
    misses: 0.4918
    partials: 1629.0
    overlap: 2.883
    cache: 10390.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 446
- index: 77
  solution: {block_m: 192, block_n: 128, block_k: 128, group_m: 10, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 16}
  rating:
    ideals: {4096: 2124000.0}
    launch: 2.579
    tile: 0.435
    instruction: 0.4804
    step: 0.1572
    overhang: 0.0009419
    sustained: 2676000.0
    bandwidth: 3516.0
    misses: 0.4165
    partials: 2360.0
    overlap: 2.385
    cache: 9163.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 172
- index: 78
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 219400.0}
    launch: 1.632
    tile: 0.5769
    instruction: 0.05027
    step: 0.08234
    overhang: 1.201e-05
    residents: 2
    sustained: 216600.0
    bandwidth: 3117.0
    misses: 1.792
    partials: 3176.0
    overlap: 2.54
    cache: 25450.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 352
- index: 79
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 307600.0}
    launch: 2.648
    tile: 0.6417
    instruction: 0.03922
    step: 0.08566
    overhang: 1.435e-05
    residents: 2
    sustained: 277000.0
    bandwidth: 3071.0
    misses: 0.1771
    partials: 3647.0
    overlap: 2.227
    cache: 26380.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 224
- index: 80
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 643900.0}
    launch: 1.829
    tile: 0.2342
    instruction: 0.01891
    step: 0.1825
    overhang: 0.0002079
    sustained: 233000.0
    bandwidth: 3494.0
    misses: 0.005573
    partials: 8248.0
    overlap: 2.426
    cache: 7539.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 736
- index: 81
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 699300.0}
    launch: 1.839
    tile: 0.4644
    instruction: 0.01731
    step: 0.2215
    overhang: 0.0003766
    sustained: 274300.0
    bandwidth: 3313.0
    misses: 0.005737
    partials: 8222.0
    overlap: 2.404
    cache: 9029.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 736
- index: 82
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 508700.0}
    launch: 1.996
    tile: 0.367
    instruction: 0.0328
    step: 0.3924
    overhang: 0.0002923
    residents: 4
    sustained: 294700.0
    bandwidth: 3037.0
    misses: 5.156
    partials: 2849.0
    overlap: 2.487
    cache: 17270.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 176
- index: 83
  solution: {block_m: 16, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 573900.0}
    launch: 2.043
    tile: 0.4442
    instruction: 0.04435
    step: 0.1841
    overhang: 0.0003421
    sustained: 273400.0
    bandwidth: 3239.0
    misses: 0.02888
    partials: 4458.0
    overlap: 2.606
    cache: 7624.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 248
- index: 84
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 895600.0}
    launch: 1.933
    tile: 0.4619
    instruction: 0.03507
    step: 0.1205
    overhang: 0.0008694
    sustained: 361200.0
    bandwidth: 3420.0
    misses: 0.03631
    partials: 4993.0
    overlap: 2.559
    cache: 6728.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 576
- index: 85
  solution: {block_m: 32, block_n: 128, block_k: 64, stages: 5, transposed: true}
  rating:
    ideals: {4096: 365900.0}
    launch: 1.509
    tile: 0.8384
    instruction: 0.08016
    step: 0.1561
    overhang: 1.765e-05
    residents: 2
    sustained: 635600.0
    bandwidth: 3056.0
    misses: 3.487
    partials: 1802.0
    overlap: 2.548
    cache: 16130.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 86
  solution: {block_m: 48, block_n: 64, block_k: 128, group_m: 16, stages: 7, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 697700.0}
    launch: 1.959
    tile: 0.4714
    instruction: 0.04313
    step: 0.1215
    overhang: 0.001283
    sustained: 428700.0
    bandwidth: 3696.0
    misses: 0.07872
    partials: 4445.0
    overlap: 2.221
    cache: 6284.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 4096
- index: 87
  solution: {block_m: 48, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 956100.0}
    launch: 2.027
    tile: 0.5358
    instruction: 0.1026
    step: 0.08229
    overhang: 0.001264
    sustained: 534800.0
    bandwidth: 3198.0
    misses: 0.283
    partials: 3158.0
    overlap: 2.799
    cache: 6258.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 11590
- index: 88
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1289000.0}
    launch: 1.93
    tile: 0.3657
    instruction: 0.04645
    step: 0.1191
    overhang: 0.001713
    sustained: 742400.0
    bandwidth: 3390.0
    misses: 0.1679
    partials: 3862.0
    overlap: 2.193
    cache: 6314.0
- index: 89
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 975300.0}
    launch: 1.637
    tile: 0.8018
    instruction: 0.0949
    step: 0.2332
    overhang: 0.0009429
    residents: 2
    sustained: 828200.0
    bandwidth: 2911.0
    misses: 7.358
    partials: 1862.0
    overlap: 2.382
    cache: 11570.0
- index: 90
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1231000.0}
    launch: 2.092
    tile: 0.568
    instruction: 0.1108
    step: 0.08837
    overhang: 0.001638
    sustained: 648400.0
    bandwidth: 3148.0
    misses: 0.5671
    partials: 2592.0
    overlap: 2.913
    cache: 5802.0
- index: 91
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1086000.0}
    launch: 2.286
    tile: 0.4038
    instruction: 0.08752
    step: 0.068
    overhang: 0.001711
    sustained: 902400.0
    bandwidth: 3106.0
    misses: 1.314
    partials: 2065.0
    overlap: 2.902
    cache: 6576.0
- index: 92
  solution: {block_m: 80, block_n: 64, block_k: 64, group_m: 16, stages: 10, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 1033000.0}
    launch: 2.046
    tile: 0.4851
    instruction: 0.07711
    step: 0.06979
    overhang: 0.002141
    sustained: 609500.0
    bandwidth: 3505.0
    misses: 0.2382
    partials: 3902.0
    overlap: 2.641
    cache: 5101.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 7572
- index: 93
  solution: {block_m: 96, block_n: 64, block_k: 64, group_m: 16, stages: 10, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 1163000.0}
    launch: 2.074
    tile: 0.5279
    instruction: 0.08897
    step: 0.0673
    overhang: 0.003028
    sustained: 635800.0
    bandwidth: 3557.0
    misses: 0.3335
    partials: 3679.0
    overlap: 2.675
    cache: 5019.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 18
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 11590
- index: 94
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1196000.0}
    launch: 2.138
    tile: 0.55
    instruction: 0.08928
    step: 0.08977
    overhang: 0.003764
    sustained: 723800.0
    bandwidth: 3232.0
    misses: 0.629
    partials: 3005.0
    overlap: 2.94
    cache: 5513.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 42
- index: 95
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1029000.0}
    launch: 1.471
    tile: 2.57
    instruction: 0.1555
    step: 0.1363
    overhang: 0.002173
    sustained: 1189000.0
    bandwidth: 3000.0
    misses: 5.087
    partials: 1787.0
    overlap: 3.109
    cache: 8008.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 96
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 945900.0}
    launch: 3.101
    tile: 0.3745
    instruction: 0.1198
    step: 0.09547
    overhang: 0.004157
    sustained: 1096000.0
    bandwidth: 2892.0
    misses: 1.606
    partials: 1878.0
    overlap: 3.776
    cache: 8499.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 21
- index: 97
  solution: {block_m: 160, block_n: 128, block_k: 64, group_m: 12, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1019000.0}
    launch: 2.756
    tile: 0.3654
    instruction: 0.07895
    step: 0.08102
    overhang: 0.005039
    sustained: 1043000.0
    bandwidth: 3144.0
    misses: 1.579
    partials: 2559.0
    overlap: 3.32
    cache: 7662.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 48
- index: 98
  solution: {block_m: 176, block_n: 128, block_k: 64, group_m: 11, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 976200.0}
    launch: 3.006
    tile: 0.3679
    instruction: 0.1055
    step: 0.08084
    overhang: 0.005727
    sustained: 1057000.0
    bandwidth: 3066.0
    misses: 1.425
    partials: 2436.0
    overlap: 3.711
    cache: 7497.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 48
- index: 99
  solution: {block_m: 192, block_n: 64, block_k: 64, group_m: 10, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 1118000.0}
    launch: 2.221
    tile: 0.6719
    instruction: 0.1112
    step: 0.1067
    overhang: 0.005461
    sustained: 899200.0
    bandwidth: 3451.0
    misses: 0.9835
    partials: 3553.0
    overlap: 2.919
    cache: 5483.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 68
- index: 100
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 16}
  rating:
    ideals: {4096: 994000.0}
    launch: 3.014
    tile: 0.3687
    instruction: 0.1041
    step: 0.09128
    overhang: 0.007682
    sustained: 1094000.0
    bandwidth: 3199.0
    misses: 1.853
    partials: 2025.0
    overlap: 3.346
    cache: 7675.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 66
- index: 101
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1242000.0}
    launch: 1.35
    tile: 1.601
    instruction: 0.05898
    step: 0.1268
    overhang: 0.003087
    sustained: 826500.0
    bandwidth: 2936.0
    misses: 8.578
    partials: 2417.0
    overlap: 2.198
    cache: 12050.0
- index: 102
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1486000.0}
    launch: 2.421
    tile: 1.528
    instruction: 0.04901
    step: 0.1365
    overhang: 0.002237
    sustained: 716100.0
    bandwidth: 3195.0
    misses: 1.509
    partials: 2684.0
    overlap: 1.935
    cache: 11450.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 103
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 834100.0}
    launch: 1.854
    tile: 0.6218
    instruction: 0.04947
    step: 0.1813
    overhang: 0.003466
    sustained: 769300.0
    bandwidth: 2824.0
    misses: 1.041
    partials: 1896.0
    overlap: 2.786
    cache: 8684.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1576
- index: 104
  solution: {block_m: 80, block_n: 128, block_k: 64, group_m: 16, stages: 7, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1120000.0}
    launch: 2.223
    tile: 0.6603
    instruction: 0.08871
    step: 0.07647
    overhang: 0.003694
    sustained: 711000.0
    bandwidth: 3058.0
    misses: 1.261
    partials: 2154.0
    overlap: 3.375
    cache: 6094.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 105
  solution: {block_m: 96, block_n: 64, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 993800.0}
    launch: 2.045
    tile: 0.5715
    instruction: 0.05628
    step: 0.1576
    overhang: 0.002935
    sustained: 793300.0
    bandwidth: 3288.0
    misses: 0.3308
    partials: 3598.0
    overlap: 2.393
    cache: 6889.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 18
- index: 106
  solution: {block_m: 96, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 991600.0}
    launch: 2.263
    tile: 0.3172
    instruction: 0.05387
    step: 0.06156
    overhang: 0.003399
    sustained: 825600.0
    bandwidth: 3044.0
    misses: 1.258
    partials: 2832.0
    overlap: 3.517
    cache: 6458.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 107
  solution: {block_m: 112, block_n: 192, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 975900.0}
    launch: 2.461
    tile: 0.3686
    instruction: 0.08546
    step: 0.1125
    overhang: 0.003149
    sustained: 1155000.0
    bandwidth: 2848.0
    misses: 1.272
    partials: 2279.0
    overlap: 2.908
    cache: 9714.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 108
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1122000.0}
    launch: 3.151
    tile: 2.369
    instruction: 0.1393
    step: 0.1643
    overhang: 0.001145
    sustained: 1190000.0
    bandwidth: 2746.0
    misses: 1.73
    partials: 1864.0
    overlap: 3.268
    cache: 6882.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 9
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 8192
- index: 109
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: cooperative, load: tma,
    slice_n: 128}
  rating:
    ideals: {4096: 959300.0}
    launch: 2.628
    tile: 1.717
    instruction: 0.2533
    step: 0.2221
    overhang: 0.001625
    sustained: 1216000.0
    bandwidth: 2906.0
    misses: 2.372
    partials: 2453.0
    overlap: 3.408
    cache: 8174.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 35
- index: 110
  solution: {block_m: 144, block_n: 128, block_k: 64, group_m: 14, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 983100.0}
    launch: 2.772
    tile: 0.2939
    instruction: 0.08071
    step: 0.07869
    overhang: 0.004316
    sustained: 995100.0
    bandwidth: 2991.0
    misses: 1.439
    partials: 2569.0
    overlap: 3.737
    cache: 7057.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 42
- index: 111
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 4, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 962600.0}
    launch: 2.709
    tile: 0.3826
    instruction: 0.08168
    step: 0.1072
    overhang: 0.006106
    sustained: 1253000.0
    bandwidth: 3197.0
    misses: 1.608
    partials: 2459.0
    overlap: 2.994
    cache: 8811.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 60
- index: 112
  solution: {block_m: 208, block_n: 128, block_k: 64, group_m: 9, stages: 4, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1005000.0}
    launch: 2.842
    tile: 0.4222
    instruction: 0.09788
    step: 0.1056
    overhang: 0.004136
    sustained: 1249000.0
    bandwidth: 3305.0
    misses: 1.727
    partials: 2612.0
    overlap: 2.796
    cache: 9280.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 113
  solution: {block_m: 224, block_n: 128, block_k: 64, group_m: 9, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 999600.0}
    launch: 2.286
    tile: 1.716
    instruction: 0.1489
    step: 0.1517
    overhang: 0.003673
    sustained: 1056000.0
    bandwidth: 3070.0
    misses: 2.32
    partials: 2831.0
    overlap: 3.398
    cache: 7610.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 65
- index: 114
  solution: {block_m: 288, block_n: 128, block_k: 64, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1029000.0}
    launch: 2.76
    tile: 2.272
    instruction: 0.177
    step: 0.1514
    overhang: 0.003423
    sustained: 1084000.0
    bandwidth: 3158.0
    misses: 2.36
    partials: 3122.0
    overlap: 3.224
    cache: 6875.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 114
- index: 115
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 374200.0}
    launch: 2.69
    tile: 0.3231
    instruction: 0.02837
    step: 0.217
    overhang: 9.506e-06
    residents: 5
    sustained: 342300.0
    bandwidth: 3145.0
    misses: 0.1579
    partials: 4399.0
    overlap: 2.146
    cache: 30880.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 116
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1274000.0}
    launch: 2.099
    tile: 0.5711
    instruction: 0.154
    step: 0.08913
    overhang: 0.001462
    sustained: 710400.0
    bandwidth: 3141.0
    misses: 0.5481
    partials: 2513.0
    overlap: 2.846
    cache: 5788.0
- index: 117
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 1131000.0}
    launch: 1.384
    tile: 1.705
    instruction: 0.1314
    step: 0.09513
    overhang: 0.001595
    sustained: 987800.0
    bandwidth: 2833.0
    misses: 9.196
    partials: 1562.0
    overlap: 2.687
    cache: 10020.0
- index: 118
  solution: {block_m: 112, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: tandem, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 1026000.0}
    launch: 2.096
    tile: 1.041
    instruction: 0.09821
    step: 0.09416
    overhang: 0.004112
    sustained: 916000.0
    bandwidth: 3017.0
    misses: 1.529
    partials: 2249.0
    overlap: 3.441
    cache: 6069.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 22
- index: 119
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 1006000.0}
    launch: 2.594
    tile: 0.2961
    instruction: 0.06313
    step: 0.07048
    overhang: 0.005546
    sustained: 892600.0
    bandwidth: 3050.0
    misses: 2.022
    partials: 2103.0
    overlap: 3.814
    cache: 6216.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 120
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 955000.0}
    launch: 2.915
    tile: 0.4308
    instruction: 0.1512
    step: 0.09307
    overhang: 0.003731
    sustained: 1070000.0
    bandwidth: 2808.0
    misses: 1.667
    partials: 1829.0
    overlap: 3.773
    cache: 8969.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 21
- index: 121
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 958900.0}
    launch: 3.094
    tile: 0.3413
    instruction: 0.1135
    step: 0.08544
    overhang: 0.008035
    sustained: 1095000.0
    bandwidth: 3081.0
    misses: 1.453
    partials: 2398.0
    overlap: 3.642
    cache: 7788.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 122
  solution: {block_m: 256, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64,
    merged: true}
  rating:
    ideals: {4096: 954400.0}
    launch: 2.46
    tile: 1.808
    instruction: 0.156
    step: 0.1593
    overhang: 0.006347
    sustained: 1144000.0
    bandwidth: 3059.0
    misses: 2.502
    partials: 2713.0
    overlap: 3.581
    cache: 6478.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 99
- index: 123
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 470600.0}
    launch: 2.698
    tile: 0.8175
    instruction: 0.04828
    step: 0.1014
    overhang: 2.497e-05
    residents: 2
    sustained: 526100.0
    bandwidth: 2984.0
    misses: 0.418
    partials: 2656.0
    overlap: 2.521
    cache: 18330.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1024
- index: 124
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 906200.0}
    launch: 2.326
    tile: 1.905
    instruction: 0.2249
    step: 0.18
    overhang: 0.001782
    sustained: 1720000.0
    bandwidth: 2862.0
    misses: 2.124
    partials: 2458.0
    overlap: 3.187
    cache: 8521.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 125
  solution: {block_m: 144, block_n: 256, block_k: 64, group_m: 14, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1039000.0}
    launch: 4.295
    tile: 2.976
    instruction: 0.1768
    step: 0.3192
    overhang: 0.0006831
    sustained: 884500.0
    bandwidth: 2702.0
    misses: 0.5353
    partials: 2590.0
    overlap: 4.309
    cache: 5313.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 207
- index: 126
  solution: {block_m: 208, block_n: 128, block_k: 64, group_m: 9, stages: 5, schedule: tandem, load: tma, transposed: true,
    slice_n: 16, merged: true}
  rating:
    ideals: {4096: 1099000.0}
    launch: 4.145
    tile: 2.547
    instruction: 0.1383
    step: 0.2
    overhang: 0.001651
    sustained: 868700.0
    bandwidth: 2575.0
    misses: 0.471
    partials: 2819.0
    overlap: 4.414
    cache: 5210.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 100
- index: 127
  solution: {block_m: 240, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64,
    merged: true}
  rating:
    ideals: {4096: 952500.0}
    launch: 2.313
    tile: 1.97
    instruction: 0.1399
    step: 0.1515
    overhang: 0.00469
    sustained: 1141000.0
    bandwidth: 3049.0
    misses: 2.37
    partials: 2682.0
    overlap: 3.576
    cache: 6748.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 88
- index: 128
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1198000.0}
    launch: 2.079
    tile: 0.776
    instruction: 0.2056
    step: 0.1153
    overhang: 0.001175
    sustained: 885000.0
    bandwidth: 3098.0
    misses: 0.9888
    partials: 2275.0
    overlap: 2.826
    cache: 6808.0
- index: 129
  solution: {block_m: 96, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1025000.0}
    launch: 2.464
    tile: 0.3632
    instruction: 0.08389
    step: 0.08338
    overhang: 0.003119
    sustained: 1013000.0
    bandwidth: 3009.0
    misses: 1.341
    partials: 2275.0
    overlap: 3.089
    cache: 7558.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 130
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1010000.0}
    launch: 2.647
    tile: 0.3159
    instruction: 0.09402
    step: 0.07164
    overhang: 0.004633
    sustained: 920600.0
    bandwidth: 3021.0
    misses: 1.633
    partials: 2121.0
    overlap: 3.719
    cache: 6711.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 22
- index: 131
  solution: {block_m: 160, block_n: 256, block_k: 64, group_m: 12, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 986500.0}
    launch: 2.609
    tile: 2.434
    instruction: 0.2185
    step: 0.1719
    overhang: 0.002434
    sustained: 1065000.0
    bandwidth: 2966.0
    misses: 2.67
    partials: 2698.0
    overlap: 3.531
    cache: 6957.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 60
- index: 132
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 973600.0}
    launch: 3.167
    tile: 0.3754
    instruction: 0.1448
    step: 0.09209
    overhang: 0.006293
    sustained: 1165000.0
    bandwidth: 2969.0
    misses: 1.694
    partials: 2037.0
    overlap: 3.355
    cache: 8090.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 133
  solution: {block_m: 256, block_n: 128, block_k: 64, warps: 8, stages: 4, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 978000.0}
    launch: 2.743
    tile: 1.786
    instruction: 0.2453
    step: 0.2057
    overhang: 0.003946
    sustained: 1263000.0
    bandwidth: 3125.0
    misses: 2.629
    partials: 3010.0
    overlap: 3.136
    cache: 7504.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 89
- index: 134
  solution: {block_m: 320, block_n: 128, block_k: 64, group_m: 6, stages: 3, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 890800.0}
    launch: 2.703
    tile: 2.108
    instruction: 0.1566
    step: 0.2678
    overhang: 0.004457
    sustained: 1309000.0
    bandwidth: 2849.0
    misses: 2.651
    partials: 2646.0
    overlap: 3.672
    cache: 6578.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 141
- index: 135
  solution: {block_m: 80, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 952000.0}
    launch: 2.294
    tile: 0.3085
    instruction: 0.07357
    step: 0.0813
    overhang: 0.002476
    sustained: 935500.0
    bandwidth: 3031.0
    misses: 1.419
    partials: 2393.0
    overlap: 3.046
    cache: 7319.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 11
- index: 136
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 967100.0}
    launch: 2.567
    tile: 1.659
    instruction: 0.2517
    step: 0.1858
    overhang: 0.002099
    sustained: 1068000.0
    bandwidth: 2811.0
    misses: 2.192
    partials: 1917.0
    overlap: 3.762
    cache: 7457.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 55
- index: 137
  solution: {block_m: 128, block_n: 320, block_k: 64, group_m: 16, stages: 3, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 920100.0}
    launch: 2.541
    tile: 2.148
    instruction: 0.2762
    step: 0.2868
    overhang: 0.001403
    sustained: 1181000.0
    bandwidth: 2769.0
    misses: 2.202
    partials: 2064.0
    overlap: 3.567
    cache: 7755.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 55
- index: 138
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1065000.0}
    launch: 2.493
    tile: 0.4745
    instruction: 0.1215
    step: 0.08997
    overhang: 0.001654
    sustained: 1166000.0
    bandwidth: 3106.0
    misses: 1.236
    partials: 1683.0
    overlap: 2.695
    cache: 7163.0
- index: 139
  solution: {block_m: 112, block_n: 64, block_k: 64, group_m: 16, stages: 9, schedule: cooperative, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1181000.0}
    launch: 2.301
    tile: 0.5884
    instruction: 0.09886
    step: 0.0647
    overhang: 0.003286
    sustained: 584100.0
    bandwidth: 3311.0
    misses: 0.46
    partials: 3626.0
    overlap: 3.067
    cache: 5242.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 11590
- index: 140
  solution: {block_m: 112, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 952800.0}
    launch: 2.073
    tile: 1.983
    instruction: 0.1612
    step: 0.1674
    overhang: 0.00214
    sustained: 1140000.0
    bandwidth: 2819.0
    misses: 2.118
    partials: 2215.0
    overlap: 3.341
    cache: 7969.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 141
  solution: {block_m: 160, block_n: 256, block_k: 64, group_m: 12, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 973700.0}
    launch: 4.097
    tile: 3.035
    instruction: 0.183
    step: 0.3303
    overhang: 0.0006698
    sustained: 1030000.0
    bandwidth: 2774.0
    misses: 0.5773
    partials: 2943.0
    overlap: 4.022
    cache: 5378.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 73
- index: 142
  solution: {block_m: 176, block_n: 256, block_k: 64, group_m: 11, stages: 3, schedule: tandem, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 961200.0}
    launch: 2.601
    tile: 2.54
    instruction: 0.1869
    step: 0.2568
    overhang: 0.002159
    sustained: 1326000.0
    bandwidth: 2927.0
    misses: 2.47
    partials: 2734.0
    overlap: 2.97
    cache: 7638.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 55
- index: 143
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 5, transposed: true}
  rating:
    ideals: {4096: 235800.0}
    launch: 1.576
    tile: 0.784
    instruction: 0.07012
    step: 0.1418
    overhang: 8.969e-06
    residents: 2
    sustained: 327600.0
    bandwidth: 3059.0
    misses: 2.419
    partials: 2183.0
    overlap: 2.524
    cache: 21650.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 236
- index: 144
  solution: {block_m: 96, block_n: 128, block_k: 64, group_m: 16, stages: 7, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1048000.0}
    launch: 2.105
    tile: 0.8704
    instruction: 0.09973
    step: 0.07705
    overhang: 0.004319
    sustained: 759000.0
    bandwidth: 3064.0
    misses: 1.456
    partials: 2127.0
    overlap: 3.576
    cache: 5983.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 145
  solution: {block_m: 272, block_n: 128, block_k: 64, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1008000.0}
    launch: 2.438
    tile: 2.33
    instruction: 0.1681
    step: 0.151
    overhang: 0.0033
    sustained: 1114000.0
    bandwidth: 3187.0
    misses: 2.391
    partials: 3080.0
    overlap: 3.154
    cache: 6827.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 99
- index: 146
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 256800.0}
    launch: 1.6
    tile: 0.2626
    instruction: 0.049
    step: 0.2228
    overhang: 9.327e-06
    residents: 5
    sustained: 336000.0
    bandwidth: 2964.0
    misses: 0.7596
    partials: 3497.0
    overlap: 2.424
    cache: 30750.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 147
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 619000.0}
    launch: 1.905
    tile: 0.2103
    instruction: 0.02561
    step: 0.1901
    overhang: 0.0002446
    sustained: 287800.0
    bandwidth: 3348.0
    misses: 0.002646
    partials: 7704.0
    overlap: 2.446
    cache: 7805.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 736
- index: 148
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 670000.0}
    launch: 1.945
    tile: 0.4179
    instruction: 0.02345
    step: 0.2391
    overhang: 0.0004424
    sustained: 343900.0
    bandwidth: 3204.0
    misses: 0.002724
    partials: 7682.0
    overlap: 2.514
    cache: 9352.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 736
- index: 149
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 498700.0}
    launch: 1.918
    tile: 0.3328
    instruction: 0.04319
    step: 0.3923
    overhang: 0.0003253
    residents: 4
    sustained: 351600.0
    bandwidth: 2906.0
    misses: 2.741
    partials: 2691.0
    overlap: 2.52
    cache: 18020.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 176
- index: 150
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 415200.0}
    launch: 1.613
    tile: 0.3368
    instruction: 0.05787
    step: 0.2317
    overhang: 1.906e-05
    residents: 4
    sustained: 654100.0
    bandwidth: 2775.0
    misses: 1.502
    partials: 2441.0
    overlap: 2.484
    cache: 22170.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 151
  solution: {block_m: 32, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 869500.0}
    launch: 1.983
    tile: 0.4253
    instruction: 0.04628
    step: 0.1249
    overhang: 0.0009611
    sustained: 412900.0
    bandwidth: 3316.0
    misses: 0.0193
    partials: 4704.0
    overlap: 2.441
    cache: 6953.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 576
- index: 152
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 798000.0}
    launch: 2.005
    tile: 0.4605
    instruction: 0.07459
    step: 0.1902
    overhang: 0.000932
    sustained: 519200.0
    bandwidth: 3197.0
    misses: 0.08213
    partials: 3187.0
    overlap: 2.471
    cache: 7827.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 153
  solution: {block_m: 48, block_n: 64, block_k: 128, group_m: 16, stages: 7, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 705200.0}
    launch: 2.058
    tile: 0.4321
    instruction: 0.05579
    step: 0.1234
    overhang: 0.001388
    sustained: 482800.0
    bandwidth: 3600.0
    misses: 0.04469
    partials: 4214.0
    overlap: 2.166
    cache: 6472.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 4096
- index: 154
  solution: {block_m: 64, block_n: 48, block_k: 128, group_m: 16, stages: 7, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 809500.0}
    launch: 2.036
    tile: 0.453
    instruction: 0.07576
    step: 0.1207
    overhang: 0.001989
    sustained: 466100.0
    bandwidth: 3895.0
    misses: 0.04264
    partials: 4575.0
    overlap: 1.952
    cache: 6970.0
- index: 155
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1274000.0}
    launch: 1.934
    tile: 0.3371
    instruction: 0.05918
    step: 0.1222
    overhang: 0.001821
    sustained: 840000.0
    bandwidth: 3399.0
    misses: 0.09989
    partials: 3680.0
    overlap: 2.163
    cache: 6258.0
- index: 156
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 987800.0}
    launch: 1.611
    tile: 0.7549
    instruction: 0.1183
    step: 0.2485
    overhang: 0.0009413
    residents: 2
    sustained: 933900.0
    bandwidth: 2931.0
    misses: 4.872
    partials: 1792.0
    overlap: 2.334
    cache: 12190.0
- index: 157
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1062000.0}
    launch: 2.149
    tile: 0.3469
    instruction: 0.08044
    step: 0.04661
    overhang: 0.002176
    sustained: 719600.0
    bandwidth: 3059.0
    misses: 0.738
    partials: 2359.0
    overlap: 2.909
    cache: 5856.0
- index: 158
  solution: {block_m: 64, block_n: 160, block_k: 64, group_m: 16, stages: 7, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1093000.0}
    launch: 1.956
    tile: 0.6343
    instruction: 0.23
    step: 0.1055
    overhang: 0.001271
    sustained: 565000.0
    bandwidth: 2893.0
    misses: 0.5036
    partials: 2254.0
    overlap: 2.929
    cache: 6129.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 5144
- index: 159
  solution: {block_m: 80, block_n: 128, block_k: 64, group_m: 16, stages: 7, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1095000.0}
    launch: 2.136
    tile: 0.6259
    instruction: 0.1097
    step: 0.07687
    overhang: 0.003629
    sustained: 737500.0
    bandwidth: 3006.0
    misses: 0.8706
    partials: 2079.0
    overlap: 3.231
    cache: 6429.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
- index: 160
  solution: {block_m: 80, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 978200.0}
    launch: 2.272
    tile: 0.305
    instruction: 0.0897
    step: 0.08116
    overhang: 0.002384
    sustained: 993000.0
    bandwidth: 2916.0
    misses: 1.059
    partials: 2317.0
    overlap: 2.835
    cache: 7407.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 11
- index: 161
  solution: {block_m: 96, block_n: 64, block_k: 64, group_m: 16, stages: 10, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 1171000.0}
    launch: 2.013
    tile: 0.5015
    instruction: 0.1125
    step: 0.06758
    overhang: 0.003096
    sustained: 693800.0
    bandwidth: 3418.0
    misses: 0.2119
    partials: 3536.0
    overlap: 2.539
    cache: 5215.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 18
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 11590
- index: 162
  solution: {block_m: 96, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 969100.0}
    launch: 2.154
    tile: 0.3086
    instruction: 0.06634
    step: 0.06159
    overhang: 0.003311
    sustained: 856900.0
    bandwidth: 2915.0
    misses: 0.8966
    partials: 2739.0
    overlap: 3.3
    cache: 6968.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 163
  solution: {block_m: 112, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: tandem, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 1047000.0}
    launch: 1.951
    tile: 1.001
    instruction: 0.1203
    step: 0.09426
    overhang: 0.003982
    sustained: 888400.0
    bandwidth: 2928.0
    misses: 1.113
    partials: 2175.0
    overlap: 3.226
    cache: 6312.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 22
- index: 164
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 936000.0}
    launch: 1.622
    tile: 0.8016
    instruction: 0.1027
    step: 0.2405
    overhang: 0.002387
    residents: 2
    sustained: 1045000.0
    bandwidth: 2976.0
    misses: 4.971
    partials: 2225.0
    overlap: 2.322
    cache: 10200.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 165
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 997900.0}
    launch: 2.503
    tile: 0.2892
    instruction: 0.07587
    step: 0.07028
    overhang: 0.005323
    sustained: 897300.0
    bandwidth: 2904.0
    misses: 1.454
    partials: 2039.0
    overlap: 3.695
    cache: 6596.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 166
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32,
    merged: true}
  rating:
    ideals: {4096: 986700.0}
    launch: 2.979
    tile: 0.4278
    instruction: 0.1726
    step: 0.08351
    overhang: 0.003875
    sustained: 1042000.0
    bandwidth: 2796.0
    misses: 1.21
    partials: 2060.0
    overlap: 3.598
    cache: 9383.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 167
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 979800.0}
    launch: 2.961
    tile: 0.3446
    instruction: 0.1395
    step: 0.08448
    overhang: 0.007502
    sustained: 1130000.0
    bandwidth: 3010.0
    misses: 1.162
    partials: 2337.0
    overlap: 3.281
    cache: 8128.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 168
  solution: {block_m: 208, block_n: 128, block_k: 64, group_m: 9, stages: 4, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1021000.0}
    launch: 2.77
    tile: 0.4245
    instruction: 0.118
    step: 0.104
    overhang: 0.003787
    sustained: 1305000.0
    bandwidth: 3160.0
    misses: 1.384
    partials: 2548.0
    overlap: 2.604
    cache: 9706.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 169
  solution: {block_m: 256, block_n: 160, block_k: 64, stages: 4, schedule: tandem, load: tma, slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1028000.0}
    launch: 2.715
    tile: 2.376
    instruction: 0.337
    step: 0.1534
    overhang: 0.003231
    sustained: 1039000.0
    bandwidth: 2919.0
    misses: 2.095
    partials: 2846.0
    overlap: 3.27
    cache: 7130.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 77
- index: 170
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 291000.0}
    launch: 2.766
    tile: 0.565
    instruction: 0.05295
    step: 0.09216
    overhang: 1.68e-05
    residents: 2
    sustained: 341500.0
    bandwidth: 3023.0
    misses: 0.08411
    partials: 3410.0
    overlap: 2.132
    cache: 27540.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 224
- index: 171
  solution: {block_m: 32, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 879000.0}
    launch: 1.375
    tile: 1.413
    instruction: 0.02857
    step: 0.2405
    overhang: 0.002668
    sustained: 722700.0
    bandwidth: 3208.0
    misses: 3.704
    partials: 2977.0
    overlap: 1.822
    cache: 21840.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 9
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 172
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 939900.0}
    launch: 2.056
    tile: 0.335
    instruction: 0.05586
    step: 0.09043
    overhang: 0.001615
    sustained: 455000.0
    bandwidth: 3655.0
    misses: 0.01902
    partials: 5731.0
    overlap: 2.041
    cache: 6469.0
- index: 173
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 1130000.0}
    launch: 1.355
    tile: 1.434
    instruction: 0.04936
    step: 0.159
    overhang: 0.003598
    sustained: 958800.0
    bandwidth: 3039.0
    misses: 5.782
    partials: 2261.0
    overlap: 2.089
    cache: 13960.0
- index: 174
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1471000.0}
    launch: 2.382
    tile: 1.422
    instruction: 0.06282
    step: 0.1393
    overhang: 0.00234
    sustained: 814800.0
    bandwidth: 3057.0
    misses: 0.8974
    partials: 2596.0
    overlap: 1.895
    cache: 11980.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 175
  solution: {block_m: 64, block_n: 160, block_k: 64, group_m: 16, stages: 7, schedule: cooperative, load: tma, slice_n: 64,
    merged: true}
  rating:
    ideals: {4096: 1229000.0}
    launch: 2.041
    tile: 0.8638
    instruction: 0.239
    step: 0.09421
    overhang: 0.001105
    sustained: 805900.0
    bandwidth: 3009.0
    misses: 0.4449
    partials: 2757.0
    overlap: 2.735
    cache: 6740.0
- index: 176
  solution: {block_m: 96, block_n: 64, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 993700.0}
    launch: 1.961
    tile: 0.5439
    instruction: 0.07071
    step: 0.1598
    overhang: 0.003032
    sustained: 877600.0
    bandwidth: 3308.0
    misses: 0.2101
    partials: 3450.0
    overlap: 2.303
    cache: 7128.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 18
- index: 177
  solution: {block_m: 112, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 978900.0}
    launch: 2.027
    tile: 1.969
    instruction: 0.1915
    step: 0.1649
    overhang: 0.001962
    sustained: 1172000.0
    bandwidth: 2722.0
    misses: 1.715
    partials: 2162.0
    overlap: 3.134
    cache: 8337.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 178
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1069000.0}
    launch: 1.465
    tile: 2.618
    instruction: 0.1888
    step: 0.1354
    overhang: 0.002085
    sustained: 1257000.0
    bandwidth: 2753.0
    misses: 3.792
    partials: 1726.0
    overlap: 2.953
    cache: 8384.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 179
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1161000.0}
    launch: 3.005
    tile: 2.312
    instruction: 0.1691
    step: 0.1627
    overhang: 0.001093
    sustained: 1263000.0
    bandwidth: 2677.0
    misses: 1.29
    partials: 1836.0
    overlap: 3.218
    cache: 7204.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 9
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 8192
- index: 180
  solution: {block_m: 128, block_n: 160, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32,
    merged: true}
  rating:
    ideals: {4096: 1054000.0}
    launch: 2.615
    tile: 0.4578
    instruction: 0.1264
    step: 0.07891
    overhang: 0.003166
    sustained: 1049000.0
    bandwidth: 2851.0
    misses: 1.073
    partials: 2315.0
    overlap: 3.069
    cache: 10430.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 181
  solution: {block_m: 128, block_n: 176, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32,
    merged: true}
  rating:
    ideals: {4096: 1032000.0}
    launch: 2.763
    tile: 0.437
    instruction: 0.1514
    step: 0.08145
    overhang: 0.003511
    sustained: 1069000.0
    bandwidth: 2784.0
    misses: 1.138
    partials: 2181.0
    overlap: 3.234
    cache: 9420.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 42
- index: 182
  solution: {block_m: 144, block_n: 128, block_k: 64, group_m: 14, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1007000.0}
    launch: 2.677
    tile: 0.2912
    instruction: 0.09884
    step: 0.07812
    overhang: 0.004082
    sustained: 1018000.0
    bandwidth: 2859.0
    misses: 1.102
    partials: 2495.0
    overlap: 3.437
    cache: 7295.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 42
- index: 183
  solution: {block_m: 176, block_n: 128, block_k: 64, group_m: 11, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 995900.0}
    launch: 2.877
    tile: 0.3677
    instruction: 0.1302
    step: 0.07979
    overhang: 0.005267
    sustained: 1077000.0
    bandwidth: 2899.0
    misses: 1.131
    partials: 2371.0
    overlap: 3.429
    cache: 7627.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 48
- index: 184
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 4, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 995000.0}
    launch: 2.582
    tile: 0.3826
    instruction: 0.09657
    step: 0.1064
    overhang: 0.00577
    sustained: 1311000.0
    bandwidth: 3052.0
    misses: 1.284
    partials: 2398.0
    overlap: 2.725
    cache: 9227.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 60
- index: 185
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 361900.0}
    launch: 2.771
    tile: 0.2856
    instruction: 0.03826
    step: 0.2308
    overhang: 1.112e-05
    residents: 5
    sustained: 422900.0
    bandwidth: 3079.0
    misses: 0.07497
    partials: 4123.0
    overlap: 2.114
    cache: 32290.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 186
  solution: {block_m: 64, block_n: 16, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 692100.0}
    launch: 1.992
    tile: 0.3311
    instruction: 0.02441
    step: 0.1729
    overhang: 0.002119
    sustained: 314800.0
    bandwidth: 2952.0
    misses: 0.002837
    partials: 11360.0
    overlap: 1.808
    cache: 7789.0
- index: 187
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1216000.0}
    launch: 1.366
    tile: 1.538
    instruction: 0.07555
    step: 0.1312
    overhang: 0.003296
    sustained: 915400.0
    bandwidth: 3022.0
    misses: 5.078
    partials: 2302.0
    overlap: 2.052
    cache: 12570.0
- index: 188
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1271000.0}
    launch: 1.981
    tile: 0.5446
    instruction: 0.1914
    step: 0.08979
    overhang: 0.001459
    sustained: 760500.0
    bandwidth: 3103.0
    misses: 0.3648
    partials: 2418.0
    overlap: 2.699
    cache: 5893.0
- index: 189
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 1119000.0}
    launch: 1.392
    tile: 1.717
    instruction: 0.1638
    step: 0.09522
    overhang: 0.001599
    sustained: 1080000.0
    bandwidth: 2834.0
    misses: 6.066
    partials: 1501.0
    overlap: 2.555
    cache: 10370.0
- index: 190
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 1148000.0}
    launch: 1.629
    tile: 2.086
    instruction: 0.2318
    step: 0.169
    overhang: 0.0008227
    sustained: 1315000.0
    bandwidth: 2798.0
    misses: 4.657
    partials: 1539.0
    overlap: 2.677
    cache: 9257.0
- index: 191
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1225000.0}
    launch: 2.003
    tile: 0.5149
    instruction: 0.1101
    step: 0.09025
    overhang: 0.003781
    sustained: 783900.0
    bandwidth: 3033.0
    misses: 0.4189
    partials: 2903.0
    overlap: 2.752
    cache: 5675.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 42
- index: 192
  solution: {block_m: 128, block_n: 224, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1043000.0}
    launch: 2.38
    tile: 1.714
    instruction: 0.2976
    step: 0.1551
    overhang: 0.001603
    sustained: 1036000.0
    bandwidth: 2794.0
    misses: 1.668
    partials: 2359.0
    overlap: 3.277
    cache: 8231.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 193
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64, merged: true}
  rating:
    ideals: {4096: 996300.0}
    launch: 2.37
    tile: 1.79
    instruction: 0.3031
    step: 0.1665
    overhang: 0.002406
    sustained: 1077000.0
    bandwidth: 2679.0
    misses: 1.775
    partials: 2183.0
    overlap: 3.542
    cache: 7321.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 60
- index: 194
  solution: {block_m: 160, block_n: 128, block_k: 64, group_m: 12, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1040000.0}
    launch: 2.621
    tile: 0.3637
    instruction: 0.09458
    step: 0.08057
    overhang: 0.004772
    sustained: 1070000.0
    bandwidth: 2962.0
    misses: 1.207
    partials: 2486.0
    overlap: 3.107
    cache: 7935.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 48
- index: 195
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 446000.0}
    launch: 2.579
    tile: 0.7406
    instruction: 0.06382
    step: 0.1103
    overhang: 2.791e-05
    residents: 2
    sustained: 613400.0
    bandwidth: 2928.0
    misses: 0.2221
    partials: 2515.0
    overlap: 2.36
    cache: 19060.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1024
- index: 196
  solution: {block_m: 160, block_n: 256, block_k: 64, group_m: 12, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 996800.0}
    launch: 3.908
    tile: 3.098
    instruction: 0.2154
    step: 0.3242
    overhang: 0.0005993
    sustained: 1022000.0
    bandwidth: 2653.0
    misses: 0.4993
    partials: 2914.0
    overlap: 3.788
    cache: 5581.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 73
- index: 197
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 999300.0}
    launch: 3.003
    tile: 0.3763
    instruction: 0.175
    step: 0.09122
    overhang: 0.005875
    sustained: 1189000.0
    bandwidth: 2882.0
    misses: 1.34
    partials: 1984.0
    overlap: 3.069
    cache: 8428.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 198
  solution: {block_m: 224, block_n: 128, block_k: 64, group_m: 9, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1016000.0}
    launch: 2.28
    tile: 1.742
    instruction: 0.1774
    step: 0.1497
    overhang: 0.003364
    sustained: 1088000.0
    bandwidth: 2877.0
    misses: 1.866
    partials: 2756.0
    overlap: 3.241
    cache: 7943.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 65
- index: 199
  solution: {block_m: 256, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64,
    merged: true}
  rating:
    ideals: {4096: 979100.0}
    launch: 2.392
    tile: 1.818
    instruction: 0.1852
    step: 0.1567
    overhang: 0.005773
    sustained: 1161000.0
    bandwidth: 2843.0
    misses: 2.077
    partials: 2655.0
    overlap: 3.36
    cache: 6793.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 99
- index: 200
  solution: {block_m: 272, block_n: 128, block_k: 64, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1042000.0}
    launch: 2.324
    tile: 2.278
    instruction: 0.1976
    step: 0.148
    overhang: 0.002973
    sustained: 1136000.0
    bandwidth: 2938.0
    misses: 2.021
    partials: 3025.0
    overlap: 2.943
    cache: 7154.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 99
- index: 201
  solution: {block_m: 80, block_n: 64, block_k: 64, group_m: 16, stages: 10, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 1016000.0}
    launch: 2.034
    tile: 0.46
    instruction: 0.09786
    step: 0.07059
    overhang: 0.002194
    sustained: 679100.0
    bandwidth: 3449.0
    misses: 0.1469
    partials: 3741.0
    overlap: 2.538
    cache: 5211.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 12
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 7572
- index: 202
  solution: {block_m: 96, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1022000.0}
    launch: 2.475
    tile: 0.3587
    instruction: 0.1013
    step: 0.08283
    overhang: 0.002953
    sustained: 1055000.0
    bandwidth: 2932.0
    misses: 1.017
    partials: 2210.0
    overlap: 2.958
    cache: 7949.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 203
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: tandem, load: tma, slice_n: 64, merged: true}
  rating:
    ideals: {4096: 1010000.0}
    launch: 2.159
    tile: 1.531
    instruction: 0.2521
    step: 0.1198
    overhang: 0.002864
    sustained: 978200.0
    bandwidth: 2752.0
    misses: 1.454
    partials: 2145.0
    overlap: 3.747
    cache: 8108.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 28
- index: 204
  solution: {block_m: 128, block_n: 208, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 32,
    merged: true}
  rating:
    ideals: {4096: 982800.0}
    launch: 2.729
    tile: 0.5793
    instruction: 0.1564
    step: 0.1091
    overhang: 0.002089
    sustained: 1251000.0
    bandwidth: 2866.0
    misses: 1.163
    partials: 2222.0
    overlap: 2.792
    cache: 10950.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 205
  solution: {block_m: 144, block_n: 256, block_k: 64, group_m: 14, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1012000.0}
    launch: 2.478
    tile: 2.399
    instruction: 0.2417
    step: 0.1622
    overhang: 0.002009
    sustained: 1014000.0
    bandwidth: 2692.0
    misses: 2.145
    partials: 2440.0
    overlap: 3.549
    cache: 7564.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 206
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 935500.0}
    launch: 2.973
    tile: 0.642
    instruction: 0.01958
    step: 0.2022
    overhang: 0.001003
    residents: 2
    sustained: 333500.0
    bandwidth: 3009.0
    misses: 0.2126
    partials: 4857.0
    overlap: 2.437
    cache: 23850.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 207
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 922400.0}
    launch: 2.264
    tile: 1.954
    instruction: 0.2667
    step: 0.1771
    overhang: 0.001618
    sustained: 1742000.0
    bandwidth: 2708.0
    misses: 1.778
    partials: 2400.0
    overlap: 3.037
    cache: 8880.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 208
  solution: {block_m: 176, block_n: 128, block_k: 64, group_m: 11, stages: 5, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1038000.0}
    launch: 4.151
    tile: 1.83
    instruction: 0.1304
    step: 0.1885
    overhang: 0.001913
    sustained: 942100.0
    bandwidth: 2690.0
    misses: 0.3074
    partials: 2105.0
    overlap: 4.187
    cache: 4636.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 65
- index: 209
  solution: {block_m: 176, block_n: 256, block_k: 64, group_m: 11, stages: 3, schedule: tandem, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 987500.0}
    launch: 2.469
    tile: 2.541
    instruction: 0.2175
    step: 0.2508
    overhang: 0.001912
    sustained: 1291000.0
    bandwidth: 2876.0
    misses: 2.159
    partials: 2686.0
    overlap: 2.79
    cache: 7965.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 55
- index: 210
  solution: {block_m: 240, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64,
    merged: true}
  rating:
    ideals: {4096: 980600.0}
    launch: 2.282
    tile: 2.005
    instruction: 0.1654
    step: 0.1491
    overhang: 0.004277
    sustained: 1160000.0
    bandwidth: 2801.0
    misses: 1.971
    partials: 2617.0
    overlap: 3.337
    cache: 7027.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 88
- index: 211
  solution: {block_m: 288, block_n: 128, block_k: 64, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1039000.0}
    launch: 2.656
    tile: 2.26
    instruction: 0.2086
    step: 0.1486
    overhang: 0.003078
    sustained: 1090000.0
    bandwidth: 2976.0
    misses: 1.996
    partials: 3059.0
    overlap: 3.042
    cache: 7197.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 114
- index: 212
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64, merged: true}
  rating:
    ideals: {4096: 1107000.0}
    launch: 2.171
    tile: 0.4212
    instruction: 0.1177
    step: 0.06307
    overhang: 0.001897
    sustained: 870500.0
    bandwidth: 2960.0
    misses: 0.8006
    partials: 2345.0
    overlap: 2.727
    cache: 6934.0
- index: 213
  solution: {block_m: 112, block_n: 192, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 967500.0}
    launch: 2.338
    tile: 0.3703
    instruction: 0.1027
    step: 0.1114
    overhang: 0.002941
    sustained: 1211000.0
    bandwidth: 2788.0
    misses: 0.9983
    partials: 2216.0
    overlap: 2.732
    cache: 10240.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 214
  solution: {block_m: 128, block_n: 208, block_k: 64, group_m: 16, stages: 5, schedule: tandem, load: tma, slice_n: 16, merged: true}
  rating:
    ideals: {4096: 1050000.0}
    launch: 2.631
    tile: 2.186
    instruction: 0.336
    step: 0.1131
    overhang: 0.002115
    sustained: 972000.0
    bandwidth: 2756.0
    misses: 1.699
    partials: 2268.0
    overlap: 3.471
    cache: 7620.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 48
- index: 215
  solution: {block_m: 160, block_n: 256, block_k: 64, group_m: 12, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1013000.0}
    launch: 2.486
    tile: 2.416
    instruction: 0.2551
    step: 0.1676
    overhang: 0.002165
    sustained: 1076000.0
    bandwidth: 2802.0
    misses: 2.305
    partials: 2654.0
    overlap: 3.356
    cache: 7316.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 60
- index: 216
  solution: {block_m: 64, block_n: 96, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1016000.0}
    launch: 1.911
    tile: 0.5722
    instruction: 0.1223
    step: 0.164
    overhang: 0.001835
    sustained: 752500.0
    bandwidth: 3158.0
    misses: 0.1889
    partials: 3087.0
    overlap: 2.3
    cache: 7892.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 11008
- index: 217
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1231000.0}
    launch: 2.039
    tile: 0.5549
    instruction: 0.1384
    step: 0.08866
    overhang: 0.001642
    sustained: 695700.0
    bandwidth: 3104.0
    misses: 0.3776
    partials: 2492.0
    overlap: 2.774
    cache: 6052.0
- index: 218
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64,
    merged: true}
  rating:
    ideals: {4096: 1219000.0}
    launch: 1.986
    tile: 0.8039
    instruction: 0.2387
    step: 0.1123
    overhang: 0.001283
    sustained: 876100.0
    bandwidth: 2979.0
    misses: 0.5924
    partials: 2560.0
    overlap: 2.701
    cache: 6748.0
- index: 219
  solution: {block_m: 96, block_n: 128, block_k: 64, group_m: 16, stages: 7, schedule: tandem, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1062000.0}
    launch: 2.105
    tile: 0.8591
    instruction: 0.1219
    step: 0.07694
    overhang: 0.004209
    sustained: 763600.0
    bandwidth: 2967.0
    misses: 1.035
    partials: 2059.0
    overlap: 3.412
    cache: 6317.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 220
  solution: {block_m: 112, block_n: 64, block_k: 64, group_m: 16, stages: 9, schedule: cooperative, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 1208000.0}
    launch: 2.181
    tile: 0.5602
    instruction: 0.1233
    step: 0.06464
    overhang: 0.003288
    sustained: 620700.0
    bandwidth: 3156.0
    misses: 0.2997
    partials: 3498.0
    overlap: 2.929
    cache: 5549.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 11590
- index: 221
  solution: {block_m: 48, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 943400.0}
    launch: 2.018
    tile: 0.5061
    instruction: 0.13
    step: 0.08304
    overhang: 0.001289
    sustained: 602900.0
    bandwidth: 3123.0
    misses: 0.1798
    partials: 3035.0
    overlap: 2.772
    cache: 6548.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 11590
- index: 222
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 221100.0}
    launch: 1.581
    tile: 0.7799
    instruction: 0.05167
    step: 0.08866
    overhang: 2.268e-05
    residents: 2
    sustained: 213900.0
    bandwidth: 2918.0
    misses: 4.502
    partials: 3294.0
    overlap: 2.219
    cache: 28120.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 352
- index: 223
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 307500.0}
    launch: 2.511
    tile: 0.8269
    instruction: 0.0403
    step: 0.09282
    overhang: 2.708e-05
    residents: 2
    sustained: 272000.0
    bandwidth: 3019.0
    misses: 0.4448
    partials: 3797.0
    overlap: 1.909
    cache: 29170.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 224
- index: 224
  solution: {block_m: 16, block_n: 64, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 643200.0}
    launch: 1.944
    tile: 0.3096
    instruction: 0.01943
    step: 0.1962
    overhang: 0.0003924
    sustained: 228800.0
    bandwidth: 3257.0
    misses: 0.014
    partials: 8559.0
    overlap: 2.045
    cache: 8341.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 736
- index: 225
  solution: {block_m: 16, block_n: 64, block_k: 256, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 700300.0}
    launch: 1.897
    tile: 0.6081
    instruction: 0.01777
    step: 0.2384
    overhang: 0.0007091
    sustained: 270900.0
    bandwidth: 2940.0
    misses: 0.01441
    partials: 8538.0
    overlap: 2.024
    cache: 9917.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 736
- index: 226
  solution: {block_m: 32, block_n: 128, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 792600.0}
    launch: 2.064
    tile: 0.5383
    instruction: 0.05981
    step: 0.1795
    overhang: 0.001239
    sustained: 474600.0
    bandwidth: 3093.0
    misses: 0.2235
    partials: 3451.0
    overlap: 2.216
    cache: 7452.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 227
  solution: {block_m: 64, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 514100.0}
    launch: 1.728
    tile: 0.5402
    instruction: 0.05537
    step: 0.2162
    overhang: 4.607e-05
    residents: 3
    sustained: 856800.0
    bandwidth: 3174.0
    misses: 6.422
    partials: 2295.0
    overlap: 1.985
    cache: 15390.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1280
- index: 228
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1313000.0}
    launch: 2.007
    tile: 0.3893
    instruction: 0.04686
    step: 0.1113
    overhang: 0.002426
    sustained: 751900.0
    bandwidth: 3292.0
    misses: 0.2719
    partials: 4067.0
    overlap: 1.979
    cache: 6305.0
- index: 229
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 1355000.0}
    launch: 2.615
    tile: 1.611
    instruction: 0.03226
    step: 0.1722
    overhang: 0.003508
    sustained: 863600.0
    bandwidth: 3112.0
    misses: 2.733
    partials: 2690.0
    overlap: 1.677
    cache: 12650.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 20480
- index: 230
  solution: {block_m: 64, block_n: 96, block_k: 128, group_m: 16, stages: 5, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 991200.0}
    launch: 1.993
    tile: 0.6154
    instruction: 0.0974
    step: 0.1503
    overhang: 0.002255
    sustained: 633200.0
    bandwidth: 3468.0
    misses: 0.4234
    partials: 3370.0
    overlap: 1.879
    cache: 7212.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 11008
- index: 231
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1108000.0}
    launch: 2.275
    tile: 0.3451
    instruction: 0.0642
    step: 0.04136
    overhang: 0.002565
    sustained: 719000.0
    bandwidth: 3195.0
    misses: 1.445
    partials: 2595.0
    overlap: 2.712
    cache: 5380.0
- index: 232
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 941200.0}
    launch: 2.187
    tile: 0.3885
    instruction: 0.1032
    step: 0.1
    overhang: 0.001495
    sustained: 1294000.0
    bandwidth: 3123.0
    misses: 1.482
    partials: 1875.0
    overlap: 2.256
    cache: 8997.0
- index: 233
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1084000.0}
    launch: 2.377
    tile: 0.3138
    instruction: 0.05409
    step: 0.03815
    overhang: 0.005715
    sustained: 698700.0
    bandwidth: 3229.0
    misses: 1.484
    partials: 3232.0
    overlap: 2.759
    cache: 5426.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 234
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 976400.0}
    launch: 2.581
    tile: 0.2571
    instruction: 0.0631
    step: 0.05967
    overhang: 0.005625
    sustained: 950000.0
    bandwidth: 3230.0
    misses: 2.1
    partials: 2228.0
    overlap: 3.402
    cache: 5793.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 235
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 919400.0}
    launch: 3.013
    tile: 0.3022
    instruction: 0.1197
    step: 0.07842
    overhang: 0.003865
    sustained: 1202000.0
    bandwidth: 2851.0
    misses: 1.471
    partials: 1989.0
    overlap: 3.464
    cache: 7780.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 21
- index: 236
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 934600.0}
    launch: 2.645
    tile: 1.244
    instruction: 0.251
    step: 0.1492
    overhang: 0.001831
    sustained: 1133000.0
    bandwidth: 3001.0
    misses: 1.796
    partials: 2032.0
    overlap: 3.409
    cache: 6617.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 55
- index: 237
  solution: {block_m: 192, block_n: 64, block_k: 64, group_m: 10, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1042000.0}
    launch: 2.178
    tile: 0.6269
    instruction: 0.1073
    step: 0.102
    overhang: 0.005361
    sustained: 966400.0
    bandwidth: 3082.0
    misses: 1.303
    partials: 3255.0
    overlap: 2.807
    cache: 5617.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 72
- index: 238
  solution: {block_m: 64, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 550800.0}
    launch: 2.596
    tile: 1.112
    instruction: 0.06249
    step: 0.09162
    overhang: 5.432e-05
    sustained: 830000.0
    bandwidth: 2855.0
    misses: 1.29
    partials: 2282.0
    overlap: 2.242
    cache: 12780.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 26
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 4096
- index: 239
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1088000.0}
    launch: 2.266
    tile: 0.3675
    instruction: 0.08797
    step: 0.05912
    overhang: 0.001855
    sustained: 956100.0
    bandwidth: 3038.0
    misses: 1.51
    partials: 2178.0
    overlap: 2.53
    cache: 6020.0
- index: 240
  solution: {block_m: 64, block_n: 320, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 973200.0}
    launch: 2.419
    tile: 0.5392
    instruction: 0.135
    step: 0.1035
    overhang: 0.001272
    sustained: 1357000.0
    bandwidth: 2996.0
    misses: 1.485
    partials: 1742.0
    overlap: 2.34
    cache: 7977.0
- index: 241
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1209000.0}
    launch: 2.129
    tile: 0.5308
    instruction: 0.08895
    step: 0.07934
    overhang: 0.00442
    sustained: 794300.0
    bandwidth: 3003.0
    misses: 0.8178
    partials: 3200.0
    overlap: 2.628
    cache: 5526.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 42
- index: 242
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1093000.0}
    launch: 3.186
    tile: 2.097
    instruction: 0.1416
    step: 0.1411
    overhang: 0.001182
    sustained: 1252000.0
    bandwidth: 2882.0
    misses: 1.808
    partials: 1971.0
    overlap: 2.936
    cache: 6261.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 9
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 8192
- index: 243
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 909100.0}
    launch: 2.857
    tile: 0.3384
    instruction: 0.1511
    step: 0.07645
    overhang: 0.003466
    sustained: 1165000.0
    bandwidth: 2823.0
    misses: 1.485
    partials: 1937.0
    overlap: 3.634
    cache: 8337.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 21
- index: 244
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 919600.0}
    launch: 5.199
    tile: 0.4341
    instruction: 0.09613
    step: 0.1463
    overhang: 0.001641
    sustained: 991700.0
    bandwidth: 2619.0
    misses: 0.2993
    partials: 2145.0
    overlap: 3.85
    cache: 5818.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 55
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 17664
- index: 245
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 892800.0}
    launch: 2.499
    tile: 1.492
    instruction: 0.2239
    step: 0.1442
    overhang: 0.001552
    sustained: 1890000.0
    bandwidth: 2917.0
    misses: 1.729
    partials: 2610.0
    overlap: 2.956
    cache: 7643.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 246
  solution: {block_m: 160, block_n: 256, block_k: 64, group_m: 12, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 845700.0}
    launch: 4.641
    tile: 1.809
    instruction: 0.1859
    step: 0.2872
    overhang: 0.0006286
    sustained: 1079000.0
    bandwidth: 2663.0
    misses: 0.4967
    partials: 2507.0
    overlap: 3.935
    cache: 4322.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 288
- index: 247
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 16}
  rating:
    ideals: {4096: 1005000.0}
    launch: 2.857
    tile: 0.3009
    instruction: 0.1046
    step: 0.07529
    overhang: 0.007156
    sustained: 1174000.0
    bandwidth: 3202.0
    misses: 1.781
    partials: 2133.0
    overlap: 2.968
    cache: 6737.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 66
- index: 248
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 920700.0}
    launch: 2.996
    tile: 0.2922
    instruction: 0.09537
    step: 0.07544
    overhang: 0.006237
    sustained: 1284000.0
    bandwidth: 3053.0
    misses: 1.988
    partials: 2153.0
    overlap: 3.198
    cache: 7223.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 192
- index: 249
  solution: {block_m: 256, block_n: 128, block_k: 64, stages: 4, schedule: tandem, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 951400.0}
    launch: 2.586
    tile: 1.215
    instruction: 0.1363
    step: 0.1392
    overhang: 0.004343
    sustained: 1294000.0
    bandwidth: 3136.0
    misses: 2.224
    partials: 2475.0
    overlap: 2.998
    cache: 5787.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 56
- index: 250
  solution: {block_m: 288, block_n: 128, block_k: 64, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 895700.0}
    launch: 2.999
    tile: 1.59
    instruction: 0.1779
    step: 0.1387
    overhang: 0.004715
    sustained: 1216000.0
    bandwidth: 2989.0
    misses: 2.508
    partials: 2612.0
    overlap: 3.138
    cache: 4999.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 124
- index: 251
  solution: {block_m: 320, block_n: 128, block_k: 64, group_m: 6, stages: 3, schedule: tandem, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 890500.0}
    launch: 2.703
    tile: 1.579
    instruction: 0.1536
    step: 0.2082
    overhang: 0.003651
    sustained: 1455000.0
    bandwidth: 2854.0
    misses: 2.051
    partials: 2850.0
    overlap: 3.259
    cache: 5765.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 141
- index: 252
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 1111000.0}
    launch: 1.406
    tile: 1.622
    instruction: 0.03897
    step: 0.1514
    overhang: 0.004624
    sustained: 855100.0
    bandwidth: 2965.0
    misses: 15.56
    partials: 2485.0
    overlap: 1.89
    cache: 13460.0
- index: 253
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1281000.0}
    launch: 2.123
    tile: 0.5568
    instruction: 0.1546
    step: 0.07908
    overhang: 0.001728
    sustained: 756500.0
    bandwidth: 3169.0
    misses: 0.7125
    partials: 2655.0
    overlap: 2.527
    cache: 5550.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 18944
- index: 254
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 921500.0}
    launch: 2.298
    tile: 1.154
    instruction: 0.2098
    step: 0.1096
    overhang: 0.002565
    sustained: 1110000.0
    bandwidth: 2981.0
    misses: 1.883
    partials: 1994.0
    overlap: 3.476
    cache: 7242.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 35
- index: 255
  solution: {block_m: 224, block_n: 128, block_k: 64, group_m: 9, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 884200.0}
    launch: 2.635
    tile: 1.149
    instruction: 0.1483
    step: 0.1401
    overhang: 0.004298
    sustained: 1162000.0
    bandwidth: 2927.0
    misses: 2.33
    partials: 2438.0
    overlap: 3.074
    cache: 5009.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 224
- index: 256
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 939200.0}
    launch: 2.549
    tile: 0.9375
    instruction: 0.1452
    step: 0.09958
    overhang: 0.004303
    sustained: 1408000.0
    bandwidth: 2789.0
    misses: 2.563
    partials: 2358.0
    overlap: 2.988
    cache: 6830.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 257
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 978000.0}
    launch: 2.631
    tile: 0.2767
    instruction: 0.09404
    step: 0.06059
    overhang: 0.004665
    sustained: 992000.0
    bandwidth: 3113.0
    misses: 1.717
    partials: 2246.0
    overlap: 3.301
    cache: 6283.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 22
- index: 258
  solution: {block_m: 256, block_n: 64, block_k: 64, stages: 5, schedule: pingpong, load: tma, transposed: true, slice_n: 64}
  rating:
    ideals: {4096: 887000.0}
    launch: 2.626
    tile: 0.2944
    instruction: 0.06042
    step: 0.07331
    overhang: 0.009357
    sustained: 1080000.0
    bandwidth: 2976.0
    misses: 1.84
    partials: 2610.0
    overlap: 2.78
    cache: 4087.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 94
- index: 259
  solution: {block_m: 256, block_n: 128, block_k: 64, warps: 8, stages: 4, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 928500.0}
    launch: 4.569
    tile: 1.733
    instruction: 0.205
    step: 0.3094
    overhang: 0.001141
    sustained: 1158000.0
    bandwidth: 2765.0
    misses: 0.4647
    partials: 3360.0
    overlap: 3.24
    cache: 5062.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 640
- index: 260
  solution: {block_m: 256, block_n: 160, block_k: 64, stages: 4, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 880500.0}
    launch: 3.015
    tile: 1.679
    instruction: 0.2854
    step: 0.139
    overhang: 0.003463
    sustained: 1201000.0
    bandwidth: 2918.0
    misses: 2.05
    partials: 2564.0
    overlap: 3.492
    cache: 5655.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 84
- index: 261
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 978300.0}
    launch: 2.32
    tile: 0.6909
    instruction: 0.1533
    step: 0.09047
    overhang: 0.004209
    sustained: 956500.0
    bandwidth: 3016.0
    misses: 2.012
    partials: 1940.0
    overlap: 3.392
    cache: 6294.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 25
- index: 262
  solution: {block_m: 128, block_n: 320, block_k: 64, group_m: 16, stages: 3, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 905800.0}
    launch: 2.593
    tile: 1.658
    instruction: 0.2752
    step: 0.226
    overhang: 0.001166
    sustained: 1318000.0
    bandwidth: 2758.0
    misses: 1.723
    partials: 2189.0
    overlap: 3.214
    cache: 6727.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 55
- index: 263
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 4, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 981000.0}
    launch: 2.652
    tile: 0.2824
    instruction: 0.08606
    step: 0.09737
    overhang: 0.00481
    sustained: 1390000.0
    bandwidth: 3197.0
    misses: 1.889
    partials: 2239.0
    overlap: 2.472
    cache: 8473.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 264
  solution: {block_m: 128, block_n: 288, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 904600.0}
    launch: 2.905
    tile: 1.708
    instruction: 0.3116
    step: 0.1472
    overhang: 0.001683
    sustained: 1124000.0
    bandwidth: 2864.0
    misses: 2.146
    partials: 2035.0
    overlap: 3.161
    cache: 5943.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 25
- index: 265
  solution: {block_m: 128, block_n: 288, block_k: 64, group_m: 16, stages: 4, schedule: tandem, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 898500.0}
    launch: 4.855
    tile: 2.074
    instruction: 0.2668
    step: 0.2842
    overhang: 0.000514
    sustained: 963600.0
    bandwidth: 2573.0
    misses: 0.4572
    partials: 2085.0
    overlap: 3.759
    cache: 4545.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 696
- index: 266
  solution: {block_m: 192, block_n: 128, block_k: 64, group_m: 10, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 960500.0}
    launch: 3.067
    tile: 0.3105
    instruction: 0.1447
    step: 0.07558
    overhang: 0.005844
    sustained: 1285000.0
    bandwidth: 3004.0
    misses: 1.605
    partials: 2156.0
    overlap: 2.961
    cache: 7261.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 267
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1034000.0}
    launch: 2.471
    tile: 0.4386
    instruction: 0.1219
    step: 0.07616
    overhang: 0.001684
    sustained: 1273000.0
    bandwidth: 3124.0
    misses: 1.31
    partials: 1776.0
    overlap: 2.378
    cache: 6833.0
- index: 268
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 375000.0}
    launch: 2.592
    tile: 0.4254
    instruction: 0.02902
    step: 0.2261
    overhang: 1.786e-05
    residents: 5
    sustained: 338000.0
    bandwidth: 3064.0
    misses: 0.3966
    partials: 4589.0
    overlap: 1.873
    cache: 34290.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 269
  solution: {block_m: 128, block_n: 384, block_k: 64, group_m: 16, stages: 3, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 920300.0}
    launch: 3.05
    tile: 1.938
    instruction: 0.3309
    step: 0.2311
    overhang: 0.001008
    sustained: 1375000.0
    bandwidth: 2793.0
    misses: 1.851
    partials: 2199.0
    overlap: 2.894
    cache: 6994.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 22
- index: 270
  solution: {block_m: 256, block_n: 192, block_k: 64, stages: 3, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 907000.0}
    launch: 2.972
    tile: 1.861
    instruction: 0.2679
    step: 0.2152
    overhang: 0.00225
    sustained: 1451000.0
    bandwidth: 2641.0
    misses: 1.934
    partials: 2703.0
    overlap: 2.959
    cache: 6093.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 97
- index: 271
  solution: {block_m: 160, block_n: 128, block_k: 64, group_m: 12, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 802100.0}
    launch: 2.81
    tile: 0.2937
    instruction: 0.08276
    step: 0.07479
    overhang: 0.005388
    sustained: 1048000.0
    bandwidth: 3013.0
    misses: 1.7
    partials: 2229.0
    overlap: 2.916
    cache: 7018.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 272
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 267200.0}
    launch: 2.162
    tile: 0.8874
    instruction: 0.07684
    step: 0.08825
    overhang: 3.071e-06
    residents: 2
    sustained: 148100.0
    bandwidth: 2960.0
    misses: 0.06566
    partials: 2410.0
    overlap: 2.639
    cache: 13060.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 352
- index: 273
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 787100.0}
    launch: 2.445
    tile: 1.096
    instruction: 0.02548
    step: 0.2539
    overhang: 0.000158
    residents: 2
    sustained: 153300.0
    bandwidth: 3196.0
    misses: 0.1597
    partials: 3442.0
    overlap: 2.235
    cache: 12050.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 160
- index: 274
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 411000.0}
    launch: 2.273
    tile: 1.124
    instruction: 0.08222
    step: 0.1122
    overhang: 8.293e-06
    residents: 2
    sustained: 264400.0
    bandwidth: 3011.0
    misses: 0.1426
    partials: 1800.0
    overlap: 2.447
    cache: 10960.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 275
  solution: {block_m: 32, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 1110000.0}
    launch: 2.073
    tile: 2.344
    instruction: 0.02964
    step: 0.2633
    overhang: 0.0007682
    sustained: 375800.0
    bandwidth: 3182.0
    misses: 0.3146
    partials: 2425.0
    overlap: 1.834
    cache: 12520.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 9
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 276
  solution: {block_m: 32, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 889900.0}
    launch: 2.567
    tile: 0.6723
    instruction: 0.05146
    step: 0.426
    overhang: 0.0002201
    residents: 3
    sustained: 373300.0
    bandwidth: 3158.0
    misses: 0.395
    partials: 1882.0
    overlap: 2.202
    cache: 9859.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 277
  solution: {block_m: 32, block_n: 128, block_k: 64, stages: 5, transposed: true}
  rating:
    ideals: {4096: 470200.0}
    launch: 2.224
    tile: 1.238
    instruction: 0.09482
    step: 0.1835
    overhang: 6.861e-06
    residents: 2
    sustained: 381000.0
    bandwidth: 3014.0
    misses: 0.1958
    partials: 1453.0
    overlap: 2.34
    cache: 11650.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 278
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 1430000.0}
    launch: 2.095
    tile: 2.323
    instruction: 0.04607
    step: 0.1863
    overhang: 0.001315
    sustained: 484300.0
    bandwidth: 3128.0
    misses: 0.5419
    partials: 1888.0
    overlap: 1.977
    cache: 9461.0
- index: 279
  solution: {block_m: 64, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 1083000.0}
    launch: 2.789
    tile: 0.833
    instruction: 0.06007
    step: 0.4201
    overhang: 0.0004703
    residents: 3
    sustained: 549100.0
    bandwidth: 3415.0
    misses: 0.4986
    partials: 1687.0
    overlap: 2.114
    cache: 9162.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 280
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 1372000.0}
    launch: 2.53
    tile: 1.158
    instruction: 0.09625
    step: 0.2813
    overhang: 0.0004404
    residents: 2
    sustained: 514300.0
    bandwidth: 3116.0
    misses: 0.5079
    partials: 1588.0
    overlap: 2.288
    cache: 10190.0
- index: 281
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 1451000.0}
    launch: 2.272
    tile: 2.516
    instruction: 0.08788
    step: 0.2542
    overhang: 0.0008596
    sustained: 612900.0
    bandwidth: 3177.0
    misses: 0.5176
    partials: 1626.0
    overlap: 2.118
    cache: 11160.0
- index: 282
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 1601000.0}
    launch: 2.613
    tile: 3.086
    instruction: 0.1705
    step: 0.2089
    overhang: 0.0004972
    sustained: 675600.0
    bandwidth: 2969.0
    misses: 0.5309
    partials: 1393.0
    overlap: 2.356
    cache: 9084.0
- index: 283
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 1251000.0}
    launch: 3.191
    tile: 1.591
    instruction: 0.1152
    step: 0.1937
    overhang: 0.001711
    sustained: 910700.0
    bandwidth: 3368.0
    misses: 0.1726
    partials: 2158.0
    overlap: 2.438
    cache: 10080.0
- index: 284
  solution: {block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1254000.0}
    launch: 3.389
    tile: 2.799
    instruction: 0.1767
    step: 0.2343
    overhang: 0.001282
    sustained: 1004000.0
    bandwidth: 2990.0
    misses: 0.2133
    partials: 2234.0
    overlap: 2.894
    cache: 10890.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 11
- index: 285
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 3, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1253000.0}
    launch: 3.525
    tile: 2.378
    instruction: 0.1561
    step: 0.327
    overhang: 0.001049
    sustained: 984800.0
    bandwidth: 3050.0
    misses: 0.2053
    partials: 2352.0
    overlap: 2.803
    cache: 11500.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 11
- index: 286
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, load: tma}
  rating:
    ideals: {4096: 1292000.0}
    launch: 2.837
    tile: 5.023
    instruction: 0.1677
    step: 0.3241
    overhang: 0.0006354
    sustained: 983800.0
    bandwidth: 3061.0
    misses: 0.2655
    partials: 1813.0
    overlap: 2.838
    cache: 11100.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 287
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 320000.0}
    launch: 1.493
    tile: 0.1587
    instruction: 0.01794
    step: 0.1187
    overhang: 2.084e-06
    residents: 5
    sustained: 318000.0
    bandwidth: 3405.0
    misses: 4.454
    partials: 2912.0
    overlap: 1.439
    cache: 221100.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 288
  solution: {block_m: 16, block_n: 128, block_k: 64, load: tma, transposed: true}
  rating:
    ideals: {4096: 584300.0}
    launch: 1.465
    tile: 0.1296
    instruction: 0.01535
    step: 0.4587
    overhang: 5.842e-05
    residents: 6
    sustained: 335600.0
    bandwidth: 3094.0
    misses: 10.43
    partials: 2509.0
    overlap: 1.499
    cache: 109600.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 240
- index: 289
  solution: {block_m: 16, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 651800.0}
    launch: 1.718
    tile: 0.2498
    instruction: 0.02575
    step: 0.1115
    overhang: 8.978e-05
    sustained: 256200.0
    bandwidth: 3274.0
    misses: 0.05811
    partials: 3519.0
    overlap: 1.558
    cache: 43320.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 248
- index: 290
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 467300.0}
    launch: 1.49
    tile: 0.2098
    instruction: 0.02558
    step: 0.1424
    overhang: 4.508e-06
    residents: 4
    sustained: 515400.0
    bandwidth: 2970.0
    misses: 5.685
    partials: 2036.0
    overlap: 1.488
    cache: 120700.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 291
  solution: {block_m: 32, block_n: 128, block_k: 64, load: tma, transposed: true}
  rating:
    ideals: {4096: 742200.0}
    launch: 1.528
    tile: 0.1674
    instruction: 0.02351
    step: 0.4473
    overhang: 0.0001119
    residents: 5
    sustained: 500200.0
    bandwidth: 3206.0
    misses: 9.768
    partials: 2060.0
    overlap: 1.552
    cache: 66510.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 504
- index: 292
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, load: tma}
  rating:
    ideals: {4096: 907600.0}
    launch: 1.501
    tile: 0.1424
    instruction: 0.02524
    step: 0.4418
    overhang: 0.0002113
    residents: 6
    sustained: 587800.0
    bandwidth: 3504.0
    misses: 10.71
    partials: 2425.0
    overlap: 1.514
    cache: 62700.0
- index: 293
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, transposed: true,
    slice_n: 64}
  rating:
    ideals: {4096: 1404000.0}
    launch: 1.826
    tile: 0.2075
    instruction: 0.03075
    step: 0.08137
    overhang: 0.0004463
    sustained: 576300.0
    bandwidth: 3540.0
    misses: 0.2442
    partials: 3190.0
    overlap: 1.444
    cache: 27750.0
- index: 294
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 128}
  rating:
    ideals: {4096: 1011000.0}
    launch: 1.882
    tile: 0.209
    instruction: 0.0346
    step: 0.04904
    overhang: 0.0004183
    sustained: 592400.0
    bandwidth: 3121.0
    misses: 1.074
    partials: 2245.0
    overlap: 2.146
    cache: 21960.0
- index: 295
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1123000.0}
    launch: 1.951
    tile: 0.2137
    instruction: 0.0486
    step: 0.03496
    overhang: 0.0005459
    sustained: 426300.0
    bandwidth: 3283.0
    misses: 1.168
    partials: 2088.0
    overlap: 1.968
    cache: 19360.0
- index: 296
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1241000.0}
    launch: 1.763
    tile: 0.4139
    instruction: 0.1683
    step: 0.09251
    overhang: 0.0002898
    sustained: 508800.0
    bandwidth: 3097.0
    misses: 0.8569
    partials: 1995.0
    overlap: 1.981
    cache: 19970.0
- index: 297
  solution: {block_m: 64, block_n: 192, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64, merged: true}
  rating:
    ideals: {4096: 1089000.0}
    launch: 1.92
    tile: 0.2595
    instruction: 0.07803
    step: 0.05048
    overhang: 0.0004828
    sustained: 464400.0
    bandwidth: 3281.0
    misses: 0.9794
    partials: 2109.0
    overlap: 1.902
    cache: 19990.0
- index: 298
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 953800.0}
    launch: 1.876
    tile: 0.2601
    instruction: 0.09014
    step: 0.09912
    overhang: 0.0003647
    sustained: 648300.0
    bandwidth: 3169.0
    misses: 1.094
    partials: 1556.0
    overlap: 1.87
    cache: 25540.0
- index: 299
  solution: {block_m: 64, block_n: 320, block_k: 64, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64, merged: true}
  rating:
    ideals: {4096: 966900.0}
    launch: 1.985
    tile: 0.3333
    instruction: 0.1168
    step: 0.09882
    overhang: 0.0002901
    sustained: 569200.0
    bandwidth: 3241.0
    misses: 0.9039
    partials: 1779.0
    overlap: 1.852
    cache: 23640.0
- index: 300
  solution: {block_m: 96, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, transposed: true,
    slice_n: 64, merged: true}
  rating:
    ideals: {4096: 986800.0}
    launch: 1.886
    tile: 0.1933
    instruction: 0.04476
    step: 0.0498
    overhang: 0.0008535
    sustained: 469200.0
    bandwidth: 2906.0
    misses: 1.093
    partials: 2437.0
    overlap: 2.346
    cache: 19310.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 301
  solution: {block_m: 96, block_n: 192, block_k: 64, group_m: 16, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32, merged: true}
  rating:
    ideals: {4096: 983300.0}
    launch: 2.123
    tile: 0.224
    instruction: 0.07589
    step: 0.07185
    overhang: 0.0007783
    sustained: 517500.0
    bandwidth: 2999.0
    misses: 0.9711
    partials: 1988.0
    overlap: 2.15
    cache: 19210.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
- index: 302
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 978800.0}
    launch: 2.029
    tile: 0.1797
    instruction: 0.05398
    step: 0.05849
    overhang: 0.001359
    sustained: 465600.0
    bandwidth: 3050.0
    misses: 1.503
    partials: 1864.0
    overlap: 2.553
    cache: 16960.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 303
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 422900.0}
    launch: 1.434
    tile: 0.2999
    instruction: 0.03633
    step: 0.2229
    overhang: 7.245e-07
    residents: 5
    sustained: 161600.0
    bandwidth: 3779.0
    misses: 2.577
    partials: 2897.0
    overlap: 1.723
    cache: 33190.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 304
  solution: {block_m: 16, block_n: 128, block_k: 64, load: tma, transposed: true}
  rating:
    ideals: {4096: 675600.0}
    launch: 1.437
    tile: 0.2319
    instruction: 0.02717
    step: 0.771
    overhang: 2.939e-05
    residents: 6
    sustained: 212800.0
    bandwidth: 3339.0
    misses: 6.154
    partials: 2487.0
    overlap: 1.68
    cache: 23320.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 240
- index: 305
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 684200.0}
    launch: 1.738
    tile: 0.3545
    instruction: 0.03286
    step: 0.3924
    overhang: 3.765e-05
    residents: 4
    sustained: 183400.0
    bandwidth: 3462.0
    misses: 6.067
    partials: 2287.0
    overlap: 1.769
    cache: 21540.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 176
- index: 306
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 541500.0}
    launch: 1.402
    tile: 0.3682
    instruction: 0.04563
    step: 0.2418
    overhang: 2.286e-06
    residents: 4
    sustained: 328100.0
    bandwidth: 3373.0
    misses: 3.335
    partials: 2003.0
    overlap: 1.751
    cache: 25540.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 307
  solution: {block_m: 32, block_n: 128, block_k: 64, load: tma, transposed: true}
  rating:
    ideals: {4096: 751300.0}
    launch: 1.517
    tile: 0.2874
    instruction: 0.03609
    step: 0.6805
    overhang: 8.074e-05
    residents: 5
    sustained: 400200.0
    bandwidth: 3538.0
    misses: 5.791
    partials: 2051.0
    overlap: 1.589
    cache: 20320.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 504
- index: 308
  solution: {block_m: 64, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 573000.0}
    launch: 1.511
    tile: 0.4842
    instruction: 0.05544
    step: 0.2379
    overhang: 6.156e-06
    residents: 3
    sustained: 527000.0
    bandwidth: 3467.0
    misses: 3.426
    partials: 1793.0
    overlap: 1.423
    cache: 20650.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1280
- index: 309
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, load: tma}
  rating:
    ideals: {4096: 914800.0}
    launch: 1.549
    tile: 0.2532
    instruction: 0.03882
    step: 0.6947
    overhang: 0.0001531
    residents: 6
    sustained: 473800.0
    bandwidth: 3874.0
    misses: 6.347
    partials: 2411.0
    overlap: 1.443
    cache: 19100.0
- index: 310
  solution: {block_m: 64, block_n: 128, block_k: 16, group_m: 1, stages: 1}
  rating:
    ideals: {4096: 316400.0}
    launch: 1.609
    tile: 0.07204
    instruction: 0.07597
    step: 0.6352
    overhang: 8.671e-07
    residents: 5
    sustained: 757500.0
    bandwidth: 2994.0
    misses: 1.788
    partials: 1792.0
    overlap: 1.365
    cache: 18930.0
- index: 311
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 1, stages: 1}
  rating:
    ideals: {4096: 368800.0}
    launch: 1.482
    tile: 0.1437
    instruction: 0.06947
    step: 0.5998
    overhang: 1.546e-06
    residents: 4
    sustained: 867000.0
    bandwidth: 3171.0
    misses: 1.835
    partials: 1792.0
    overlap: 1.397
    cache: 22170.0
- index: 312
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, load: tma}
  rating:
    ideals: {4096: 739300.0}
    launch: 1.659
    tile: 0.4087
    instruction: 0.06856
    step: 0.6412
    overhang: 0.000175
    residents: 4
    sustained: 753900.0
    bandwidth: 3665.0
    misses: 4.131
    partials: 1862.0
    overlap: 1.503
    cache: 18780.0
- index: 313
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 926200.0}
    launch: 1.683
    tile: 0.7809
    instruction: 0.09531
    step: 0.2537
    overhang: 0.0002448
    residents: 2
    sustained: 576300.0
    bandwidth: 3335.0
    misses: 4.612
    partials: 1594.0
    overlap: 1.565
    cache: 17680.0
- index: 314
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 4, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 685900.0}
    launch: 2.421
    tile: 0.7122
    instruction: 0.155
    step: 0.2183
    overhang: 0.0005397
    sustained: 879700.0
    bandwidth: 2957.0
    misses: 1.06
    partials: 1706.0
    overlap: 1.981
    cache: 15340.0
- index: 315
  solution: {block_m: 128, block_n: 64, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 842000.0}
    launch: 1.702
    tile: 0.8389
    instruction: 0.08355
    step: 0.2509
    overhang: 0.0006206
    residents: 2
    sustained: 621000.0
    bandwidth: 3247.0
    misses: 4.722
    partials: 1961.0
    overlap: 1.37
    cache: 14580.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 316
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 738300.0}
    launch: 2.413
    tile: 1.026
    instruction: 0.1464
    step: 0.1258
    overhang: 0.00156
    sustained: 890800.0
    bandwidth: 2846.0
    misses: 1.15
    partials: 1964.0
    overlap: 1.832
    cache: 12160.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 317
  solution: {block_m: 16, block_n: 32, block_k: 128, stages: 3}
  rating:
    ideals: {4096: 151000.0}
    launch: 1.559
    tile: 0.3378
    instruction: 0.02386
    step: 1.011
    overhang: 4.698e-06
    residents: 3
    sustained: 160100.0
    bandwidth: 2801.0
    misses: 3.774
    partials: 2161.0
    overlap: 1.353
    cache: 54900.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 112
- index: 318
  solution: {block_m: 16, block_n: 32, block_k: 128, stages: 3}
  rating:
    ideals: {4096: 239900.0}
    launch: 2.455
    tile: 0.3517
    instruction: 0.01785
    step: 0.8162
    overhang: 6.806e-06
    residents: 2
    sustained: 219700.0
    bandwidth: 3066.0
    misses: 0.2775
    partials: 2598.0
    overlap: 1.28
    cache: 60830.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 319
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 161200.0}
    launch: 1.725
    tile: 0.2853
    instruction: 0.04267
    step: 0.7575
    overhang: 2.877e-06
    residents: 3
    sustained: 219200.0
    bandwidth: 2863.0
    misses: 4.816
    partials: 1316.0
    overlap: 1.392
    cache: 35670.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 320
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 136800.0}
    launch: 1.665
    tile: 0.2774
    instruction: 0.03679
    step: 0.6382
    overhang: 4.281e-06
    residents: 2
    sustained: 188600.0
    bandwidth: 2607.0
    misses: 3.939
    partials: 1467.0
    overlap: 1.593
    cache: 32450.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 321
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 229400.0}
    launch: 2.616
    tile: 0.2988
    instruction: 0.03303
    step: 0.702
    overhang: 3.402e-06
    residents: 3
    sustained: 277400.0
    bandwidth: 3187.0
    misses: 0.4745
    partials: 1507.0
    overlap: 1.244
    cache: 37820.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 322
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 186100.0}
    launch: 2.807
    tile: 0.3153
    instruction: 0.02978
    step: 0.6268
    overhang: 5.29e-06
    residents: 3
    sustained: 228000.0
    bandwidth: 2633.0
    misses: 0.3885
    partials: 1664.0
    overlap: 1.392
    cache: 32850.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 323
  solution: {block_m: 16, block_n: 128, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 110700.0}
    launch: 1.691
    tile: 0.576
    instruction: 0.06437
    step: 0.6671
    overhang: 4.448e-06
    residents: 2
    sustained: 231200.0
    bandwidth: 2409.0
    misses: 3.687
    partials: 1017.0
    overlap: 1.492
    cache: 24890.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 112
- index: 324
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 192200.0}
    launch: 1.642
    tile: 0.3828
    instruction: 0.04485
    step: 0.6374
    overhang: 9.697e-06
    residents: 2
    sustained: 358600.0
    bandwidth: 2342.0
    misses: 4.465
    partials: 1148.0
    overlap: 1.552
    cache: 22850.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 325
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 250100.0}
    launch: 2.836
    tile: 0.3708
    instruction: 0.04302
    step: 0.8117
    overhang: 6.595e-06
    residents: 2
    sustained: 453800.0
    bandwidth: 2770.0
    misses: 0.5951
    partials: 1375.0
    overlap: 1.512
    cache: 25430.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 326
  solution: {block_m: 64, block_n: 32, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 230500.0}
    launch: 2.805
    tile: 0.3518
    instruction: 0.03758
    step: 0.7081
    overhang: 1.502e-05
    residents: 2
    sustained: 431900.0
    bandwidth: 2120.0
    misses: 0.5587
    partials: 1934.0
    overlap: 1.591
    cache: 23000.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 327
  solution: {block_m: 64, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 198500.0}
    launch: 1.721
    tile: 0.2574
    instruction: 0.07447
    step: 0.6155
    overhang: 8.053e-06
    residents: 3
    sustained: 496600.0
    bandwidth: 2135.0
    misses: 3.362
    partials: 1204.0
    overlap: 1.754
    cache: 15490.0
- index: 328
  solution: {block_m: 64, block_n: 64, block_k: 32, stages: 3}
  rating:
    ideals: {4096: 225100.0}
    launch: 2.639
    tile: 0.2616
    instruction: 0.06284
    step: 0.6638
    overhang: 6.461e-06
    residents: 4
    sustained: 529300.0
    bandwidth: 1948.0
    misses: 0.6104
    partials: 1329.0
    overlap: 1.42
    cache: 14570.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 329
  solution: {block_m: 64, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 181000.0}
    launch: 1.645
    tile: 0.5203
    instruction: 0.06923
    step: 0.787
    overhang: 1.46e-05
    residents: 4
    sustained: 539600.0
    bandwidth: 2679.0
    misses: 3.611
    partials: 1172.0
    overlap: 1.698
    cache: 17890.0
- index: 330
  solution: {block_m: 64, block_n: 64, block_k: 128, stages: 4}
  rating:
    ideals: {4096: 207900.0}
    launch: 1.622
    tile: 1.25
    instruction: 0.07305
    step: 0.513
    overhang: 3.125e-05
    residents: 2
    sustained: 581800.0
    bandwidth: 2140.0
    misses: 3.943
    partials: 1075.0
    overlap: 1.318
    cache: 19390.0
- index: 331
  solution: {block_m: 64, block_n: 96, block_k: 64, stages: 4}
  rating:
    ideals: {4096: 224100.0}
    launch: 2.654
    tile: 0.9414
    instruction: 0.0861
    step: 0.5365
    overhang: 1.022e-05
    residents: 2
    sustained: 597500.0
    bandwidth: 2151.0
    misses: 0.5851
    partials: 1133.0
    overlap: 1.386
    cache: 14120.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 16
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 2560
- index: 332
  solution: {block_m: 128, block_n: 64, block_k: 64, stages: 3}
  rating:
    ideals: {4096: 200700.0}
    launch: 1.714
    tile: 0.8799
    instruction: 0.08912
    step: 0.5945
    overhang: 2.741e-05
    residents: 3
    sustained: 690900.0
    bandwidth: 2216.0
    misses: 2.361
    partials: 1261.0
    overlap: 1.844
    cache: 13040.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 64
- index: 333
  solution: {block_m: 128, block_n: 128, block_k: 32, warps: 8, stages: 3}
  rating:
    ideals: {4096: 220700.0}
    launch: 3.252
    tile: 1.059
    instruction: 0.113
    step: 0.7716
    overhang: 4.822e-06
    sustained: 894600.0
    bandwidth: 1827.0
    misses: 0.3092
    partials: 1438.0
    overlap: 1.875
    cache: 9482.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 334
  solution: {block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 3}
  rating:
    ideals: {4096: 211900.0}
    launch: 1.732
    tile: 2.105
    instruction: 0.1181
    step: 0.6883
    overhang: 1.661e-05
    sustained: 1037000.0
    bandwidth: 1977.0
    misses: 0.9849
    partials: 1344.0
    overlap: 1.746
    cache: 12460.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 335
  solution: {block_m: 16, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 650600.0}
    launch: 2.239
    tile: 0.232
    instruction: 0.01159
    step: 0.2553
    overhang: 0.000138
    residents: 6
    sustained: 126000.0
    bandwidth: 3458.0
    misses: 0.4025
    partials: 2592.0
    overlap: 2.254
    cache: 7957.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 336
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 219000.0}
    launch: 1.706
    tile: 0.2182
    instruction: 0.0367
    step: 0.2041
    overhang: 2.722e-06
    residents: 5
    sustained: 291400.0
    bandwidth: 3417.0
    misses: 0.2244
    partials: 1363.0
    overlap: 2.032
    cache: 10900.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 337
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 178000.0}
    launch: 1.735
    tile: 0.433
    instruction: 0.05127
    step: 0.08204
    overhang: 4.139e-06
    residents: 2
    sustained: 233000.0
    bandwidth: 3527.0
    misses: 0.2514
    partials: 1150.0
    overlap: 2.18
    cache: 9374.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 352
- index: 338
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 4, transposed: true}
  rating:
    ideals: {4096: 294800.0}
    launch: 3.07
    tile: 0.247
    instruction: 0.03008
    step: 0.2166
    overhang: 3.405e-06
    residents: 5
    sustained: 349200.0
    bandwidth: 3402.0
    misses: 0.02215
    partials: 1528.0
    overlap: 1.805
    cache: 10910.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 339
  solution: {block_m: 16, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 248000.0}
    launch: 2.933
    tile: 0.4747
    instruction: 0.04032
    step: 0.08509
    overhang: 4.983e-06
    residents: 2
    sustained: 290600.0
    bandwidth: 3332.0
    misses: 0.02484
    partials: 1314.0
    overlap: 1.795
    cache: 9578.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 224
- index: 340
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 543900.0}
    launch: 2.02
    tile: 0.5141
    instruction: 0.0188
    step: 0.1638
    overhang: 0.0002451
    residents: 2
    sustained: 208500.0
    bandwidth: 3535.0
    misses: 0.6335
    partials: 1603.0
    overlap: 2.04
    cache: 8107.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 160
- index: 341
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 8, transposed: true}
  rating:
    ideals: {4096: 392100.0}
    launch: 2.962
    tile: 0.6747
    instruction: 0.04986
    step: 0.1037
    overhang: 1.025e-05
    residents: 2
    sustained: 503500.0
    bandwidth: 3243.0
    misses: 0.06255
    partials: 1013.0
    overlap: 2.037
    cache: 8922.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 1024
- index: 342
  solution: {block_m: 32, block_n: 64, block_k: 256, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 756500.0}
    launch: 1.594
    tile: 1.321
    instruction: 0.02279
    step: 0.2373
    overhang: 0.001
    sustained: 571700.0
    bandwidth: 3486.0
    misses: 1.038
    partials: 1184.0
    overlap: 1.589
    cache: 10010.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 9
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 343
  solution: {block_m: 32, block_n: 128, block_k: 64, stages: 5, transposed: true}
  rating:
    ideals: {4096: 322500.0}
    launch: 1.67
    tile: 0.7778
    instruction: 0.08309
    step: 0.1625
    overhang: 8.555e-06
    residents: 2
    sustained: 564000.0
    bandwidth: 3192.0
    misses: 0.5565
    partials: 732.1
    overlap: 2.153
    cache: 10500.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 488
- index: 344
  solution: {block_m: 64, block_n: 32, block_k: 128, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 723900.0}
    launch: 1.836
    tile: 0.5682
    instruction: 0.02962
    step: 0.2271
    overhang: 0.001111
    residents: 2
    sustained: 406000.0
    bandwidth: 3388.0
    misses: 1.026
    partials: 1539.0
    overlap: 1.826
    cache: 8061.0
- index: 345
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1107000.0}
    launch: 1.485
    tile: 1.479
    instruction: 0.06007
    step: 0.1297
    overhang: 0.001452
    sustained: 714700.0
    bandwidth: 3292.0
    misses: 1.366
    partials: 999.5
    overlap: 1.781
    cache: 7932.0
- index: 346
  solution: {block_m: 64, block_n: 64, block_k: 128, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1331000.0}
    launch: 2.639
    tile: 1.423
    instruction: 0.04995
    step: 0.1396
    overhang: 0.001067
    sustained: 651300.0
    bandwidth: 3525.0
    misses: 0.2415
    partials: 1127.0
    overlap: 1.658
    cache: 7655.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
- index: 347
  solution: {block_m: 64, block_n: 128, block_k: 64, stages: 3, load: tma, transposed: true}
  rating:
    ideals: {4096: 763100.0}
    launch: 2.026
    tile: 0.5782
    instruction: 0.05928
    step: 0.3688
    overhang: 0.0005545
    residents: 3
    sustained: 787400.0
    bandwidth: 3333.0
    misses: 1.22
    partials: 888.1
    overlap: 1.978
    cache: 9395.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 348
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 944200.0}
    launch: 1.88
    tile: 0.8096
    instruction: 0.09555
    step: 0.2455
    overhang: 0.000522
    residents: 2
    sustained: 720600.0
    bandwidth: 3210.0
    misses: 1.241
    partials: 831.1
    overlap: 2.137
    cache: 10470.0
- index: 349
  solution: {block_m: 64, block_n: 128, block_k: 64, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 1032000.0}
    launch: 1.573
    tile: 1.863
    instruction: 0.1345
    step: 0.09958
    overhang: 0.0008971
    sustained: 794700.0
    bandwidth: 3001.0
    misses: 1.55
    partials: 686.1
    overlap: 2.173
    cache: 8793.0
- index: 350
  solution: {block_m: 64, block_n: 256, block_k: 64, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 1113000.0}
    launch: 1.898
    tile: 2.481
    instruction: 0.1957
    step: 0.1815
    overhang: 0.000573
    sustained: 955200.0
    bandwidth: 2957.0
    misses: 1.119
    partials: 741.6
    overlap: 2.445
    cache: 10380.0
- index: 351
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 949600.0}
    launch: 2.711
    tile: 1.198
    instruction: 0.1464
    step: 0.1235
    overhang: 0.002759
    sustained: 1031000.0
    bandwidth: 3018.0
    misses: 0.4519
    partials: 1060.0
    overlap: 2.903
    cache: 8788.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 352
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1015000.0}
    launch: 1.68
    tile: 2.873
    instruction: 0.157
    step: 0.1438
    overhang: 0.001419
    sustained: 906400.0
    bandwidth: 3188.0
    misses: 0.9116
    partials: 849.4
    overlap: 2.716
    cache: 9870.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 353
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 1058000.0}
    launch: 3.559
    tile: 2.827
    instruction: 0.1479
    step: 0.1819
    overhang: 0.0007866
    sustained: 864500.0
    bandwidth: 2833.0
    misses: 0.3143
    partials: 841.0
    overlap: 2.792
    cache: 7905.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 9
- index: 354
  solution: {block_m: 128, block_n: 128, block_k: 64, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 926800.0}
    launch: 4.194
    tile: 1.933
    instruction: 0.103
    step: 0.2817
    overhang: 0.001101
    sustained: 937300.0
    bandwidth: 2985.0
    misses: 0.06172
    partials: 1296.0
    overlap: 3.026
    cache: 9313.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 122
- index: 355
  solution: {block_m: 128, block_n: 192, block_k: 64, group_m: 16, warps: 8, stages: 5, load: tma}
  rating:
    ideals: {4096: 799700.0}
    launch: 2.08
    tile: 4.066
    instruction: 0.1971
    step: 0.2061
    overhang: 0.0008033
    sustained: 1155000.0
    bandwidth: 3014.0
    misses: 0.6285
    partials: 943.6
    overlap: 2.426
    cache: 12940.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 35
- index: 356
  solution: {block_m: 128, block_n: 256, block_k: 64, group_m: 16, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 903600.0}
    launch: 2.588
    tile: 2.617
    instruction: 0.2284
    step: 0.1947
    overhang: 0.001376
    sustained: 1237000.0
    bandwidth: 2928.0
    misses: 0.4087
    partials: 1240.0
    overlap: 2.746
    cache: 13760.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 24
- index: 357
  solution: {block_m: 16, block_n: 32, block_k: 256, group_m: 16, stages: 4, load: tma}
  rating:
    ideals: {4096: 955500.0}
    launch: 1.899
    tile: 0.2006
    instruction: 0.000309
    step: 0.3224
    overhang: 0.0002644
    residents: 5
    sustained: 228500.0
    bandwidth: 3058.0
    misses: 0.7178
    partials: 3274.0
    overlap: 2.31
    cache: 152400.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 236
- index: 358
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, transposed: true}
  rating:
    ideals: {4096: 1436000.0}
    launch: 1.669
    tile: 0.1282
    instruction: 0.001072
    step: 0.1951
    overhang: 6.464e-06
    residents: 5
    sustained: 241000.0
    bandwidth: 3146.0
    misses: 3.452
    partials: 1340.0
    overlap: 1.913
    cache: 98520.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 359
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 8, transposed: true}
  rating:
    ideals: {4096: 1723000.0}
    launch: 2.693
    tile: 0.2102
    instruction: 0.0004212
    step: 0.1343
    overhang: 1.691e-05
    residents: 2
    sustained: 542200.0
    bandwidth: 3169.0
    misses: 1.229
    partials: 1646.0
    overlap: 1.357
    cache: 119300.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 360
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 1110000.0}
    launch: 2.081
    tile: 0.2536
    instruction: 0.001337
    step: 0.2768
    overhang: 0.0002487
    residents: 2
    sustained: 279300.0
    bandwidth: 3066.0
    misses: 1.329
    partials: 2598.0
    overlap: 2.13
    cache: 60420.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 361
  solution: {block_m: 16, block_n: 64, block_k: 256, stages: 5, load: tma, transposed: true}
  rating:
    ideals: {4096: 1086000.0}
    launch: 3.016
    tile: 0.2705
    instruction: 0.0005495
    step: 0.2694
    overhang: 0.0005355
    residents: 2
    sustained: 632200.0
    bandwidth: 3053.0
    misses: 0.5777
    partials: 3075.0
    overlap: 1.675
    cache: 111100.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 192
- index: 362
  solution: {block_m: 64, block_n: 32, block_k: 256, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1057000.0}
    launch: 2.124
    tile: 0.07493
    instruction: 0.05083
    step: 0.0525
    overhang: 0.001126
    sustained: 689100.0
    bandwidth: 3307.0
    misses: 0.5104
    partials: 870.2
    overlap: 1.704
    cache: 22220.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 363
  solution: {block_m: 64, block_n: 64, block_k: 256, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1530000.0}
    launch: 1.82
    tile: 0.171
    instruction: 0.0856
    step: 0.08844
    overhang: 0.0007361
    sustained: 1264000.0
    bandwidth: 3172.0
    misses: 0.6046
    partials: 1002.0
    overlap: 1.984
    cache: 15950.0
- index: 364
  solution: {block_m: 64, block_n: 96, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1570000.0}
    launch: 2.0
    tile: 0.2398
    instruction: 0.2053
    step: 0.07205
    overhang: 0.0007267
    sustained: 1398000.0
    bandwidth: 3130.0
    misses: 0.4686
    partials: 1257.0
    overlap: 2.003
    cache: 10290.0
- index: 365
  solution: {block_m: 64, block_n: 128, block_k: 128, group_m: 16, stages: 8, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2134000.0}
    launch: 3.37
    tile: 0.3238
    instruction: 0.07815
    step: 0.06083
    overhang: 0.001726
    sustained: 2001000.0
    bandwidth: 2974.0
    misses: 0.729
    partials: 1130.0
    overlap: 1.849
    cache: 9154.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 3200
- index: 366
  solution: {block_m: 64, block_n: 192, block_k: 128, group_m: 16, stages: 6, schedule: cooperative, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1911000.0}
    launch: 2.121
    tile: 0.7101
    instruction: 0.1563
    step: 0.13
    overhang: 0.0003968
    sustained: 1914000.0
    bandwidth: 2826.0
    misses: 0.718
    partials: 1245.0
    overlap: 2.602
    cache: 7865.0
- index: 367
  solution: {block_m: 64, block_n: 256, block_k: 128, group_m: 16, stages: 4, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1608000.0}
    launch: 2.742
    tile: 0.2893
    instruction: 0.1046
    step: 0.172
    overhang: 0.0003152
    sustained: 1985000.0
    bandwidth: 2728.0
    misses: 1.081
    partials: 1273.0
    overlap: 3.255
    cache: 7902.0
- index: 368
  solution: {block_m: 128, block_n: 64, block_k: 128, group_m: 16, stages: 8, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 2173000.0}
    launch: 2.15
    tile: 0.4061
    instruction: 0.05539
    step: 0.05736
    overhang: 0.001544
    sustained: 1313000.0
    bandwidth: 3270.0
    misses: 0.2825
    partials: 2223.0
    overlap: 2.319
    cache: 7614.0
- index: 369
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1999000.0}
    launch: 2.926
    tile: 0.3742
    instruction: 0.1295
    step: 0.1519
    overhang: 0.0007368
    sustained: 2240000.0
    bandwidth: 2636.0
    misses: 0.5483
    partials: 1464.0
    overlap: 3.499
    cache: 5768.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 370
  solution: {block_m: 128, block_n: 128, block_k: 128, group_m: 16, stages: 6, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 1882000.0}
    launch: 2.772
    tile: 0.3213
    instruction: 0.1623
    step: 0.1841
    overhang: 0.000827
    sustained: 1947000.0
    bandwidth: 2772.0
    misses: 0.6196
    partials: 1761.0
    overlap: 3.487
    cache: 5354.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 48
- index: 371
  solution: {block_m: 128, block_n: 144, block_k: 128, group_m: 16, stages: 5, schedule: pingpong, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1571000.0}
    launch: 2.873
    tile: 0.4419
    instruction: 0.1715
    step: 0.1851
    overhang: 0.0005166
    sustained: 2159000.0
    bandwidth: 2642.0
    misses: 0.7003
    partials: 1419.0
    overlap: 3.107
    cache: 7877.0
- index: 372
  solution: {block_m: 128, block_n: 192, block_k: 128, group_m: 16, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 1997000.0}
    launch: 3.577
    tile: 0.7396
    instruction: 0.2523
    step: 0.2721
    overhang: 0.0003941
    sustained: 2501000.0
    bandwidth: 2579.0
    misses: 0.9962
    partials: 1739.0
    overlap: 3.635
    cache: 5865.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 373
  solution: {block_m: 128, block_n: 192, block_k: 128, group_m: 16, stages: 5, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 2330000.0}
    launch: 5.47
    tile: 0.4514
    instruction: 0.3184
    step: 0.2
    overhang: 0.0007705
    sustained: 3751000.0
    bandwidth: 2761.0
    misses: 1.358
    partials: 2101.0
    overlap: 2.532
    cache: 5864.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 256
- index: 374
  solution: {block_m: 128, block_n: 256, block_k: 128, stages: 4, schedule: tandem, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 1887000.0}
    launch: 2.368
    tile: 2.819
    instruction: 0.1737
    step: 0.1613
    overhang: 0.0001526
    sustained: 3091000.0
    bandwidth: 2645.0
    misses: 1.36
    partials: 1360.0
    overlap: 2.929
    cache: 8519.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 375
  solution: {block_m: 192, block_n: 128, block_k: 128, stages: 5, schedule: pingpong, load: tma, slice_n: 32}
  rating:
    ideals: {4096: 1954000.0}
    launch: 3.166
    tile: 0.7398
    instruction: 0.3892
    step: 0.2451
    overhang: 0.0006084
    sustained: 2814000.0
    bandwidth: 2608.0
    misses: 0.575
    partials: 1779.0
    overlap: 3.157
    cache: 6947.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 146
- index: 376
  solution: {block_m: 192, block_n: 128, block_k: 128, group_m: 10, stages: 4, schedule: pingpong, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 1688000.0}
    launch: 3.155
    tile: 0.659
    instruction: 0.3049
    step: 0.3161
    overhang: 0.000594
    sustained: 2539000.0
    bandwidth: 2889.0
    misses: 0.7772
    partials: 1778.0
    overlap: 3.459
    cache: 6570.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 532
- index: 377
  solution: {block_m: 272, block_n: 128, block_k: 128, group_m: 7, stages: 4, schedule: tandem, load: tma, transposed: true,
    slice_n: 32}
  rating:
    ideals: {4096: 1726000.0}
    launch: 2.809
    tile: 3.037
    instruction: 0.3409
    step: 0.2197
    overhang: 0.0003198
    sustained: 3171000.0
    bandwidth: 2712.0
    misses: 0.8801
    partials: 1768.0
    overlap: 2.741
    cache: 7860.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 528
- index: 378
  solution: {block_m: 16, block_n: 64, block_k: 32, stages: 4, transposed: true}
  rating:
    ideals: {4096: 287100.0}
    launch: 1.785
    tile: 0.1432
    instruction: 0.007203
    step: 0.3717
    overhang: 0.0001203
    residents: 5
    sustained: 106100.0
    bandwidth: 2739.0
    misses: 6.764
    partials: 1088.0
    overlap: 3.175
    cache: 6245.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 112
- index: 379
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 341300.0}
    launch: 2.83
    tile: 0.2401
    instruction: 0.007232
    step: 0.3197
    overhang: 0.009891
    sustained: 61800.0
    bandwidth: 2793.0
    misses: 3.302
    partials: 586.2
    overlap: 8.85
    cache: 5288.0
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 128
- index: 380
  solution: {block_m: 16, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 264400.0}
    launch: 3.172
    tile: 0.06742
    instruction: 0.007191
    step: 0.3769
    overhang: 0.01506
    sustained: 96620.0
    bandwidth: 3029.0
    misses: 6.542
    partials: 571.0
    overlap: 4.684
    cache: 3890.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 112
- index: 381
  solution: {block_m: 32, block_n: 64, block_k: 64, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 427000.0}
    launch: 2.726
    tile: 0.2356
    instruction: 0.01413
    step: 0.3622
    overhang: 0.008167
    residents: 2
    sustained: 156400.0
    bandwidth: 2974.0
    misses: 3.009
    partials: 1085.0
    overlap: 3.972
    cache: 4335.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 384
- index: 382
  solution: {block_m: 32, block_n: 64, block_k: 128, stages: 4, load: tma, transposed: true}
  rating:
    ideals: {4096: 438800.0}
    launch: 2.467
    tile: 0.5013
    instruction: 0.01432
    step: 0.3477
    overhang: 0.009837
    sustained: 88640.0
    bandwidth: 2988.0
    misses: 1.733
    partials: 944.3
    overlap: 6.262
    cache: 4595.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 260
- index: 383
  solution: {block_m: 64, block_n: 64, block_k: 32, stages: 4, transposed: true}
  rating:
    ideals: {4096: 563300.0}
    launch: 1.459
    tile: 1.925
    instruction: 0.02905
    step: 0.3411
    overhang: 7.184e-05
    residents: 3
    sustained: 145600.0
    bandwidth: 2816.0
    misses: 1.015
    partials: 2169.0
    overlap: 3.889
    cache: 6280.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 384
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 533800.0}
    launch: 1.686
    tile: 1.47
    instruction: 0.0283
    step: 0.4405
    overhang: 0.004288
    residents: 2
    sustained: 189800.0
    bandwidth: 2843.0
    misses: 0.993
    partials: 1733.0
    overlap: 4.781
    cache: 5480.0
- index: 385
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 488800.0}
    launch: 1.727
    tile: 1.555
    instruction: 0.02876
    step: 0.2084
    overhang: 0.006483
    sustained: 204300.0
    bandwidth: 3112.0
    misses: 0.9891
    partials: 1513.0
    overlap: 3.8
    cache: 5272.0
- index: 386
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, stages: 3, load: tma}
  rating:
    ideals: {4096: 463500.0}
    launch: 2.517
    tile: 0.6945
    instruction: 0.02909
    step: 0.4685
    overhang: 0.006084
    residents: 2
    sustained: 228400.0
    bandwidth: 3046.0
    misses: 1.463
    partials: 1718.0
    overlap: 3.305
    cache: 4440.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 48
- index: 387
  solution: {block_m: 64, block_n: 64, block_k: 64, group_m: 16, stages: 6, load: tma}
  rating:
    ideals: {4096: 432300.0}
    launch: 2.512
    tile: 0.7084
    instruction: 0.02897
    step: 0.2174
    overhang: 0.008413
    sustained: 239600.0
    bandwidth: 3186.0
    misses: 1.46
    partials: 1533.0
    overlap: 2.543
    cache: 4279.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 48
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 512
- index: 388
  solution: {block_m: 64, block_n: 128, block_k: 32, group_m: 16, stages: 8, load: tma}
  rating:
    ideals: {4096: 661400.0}
    launch: 1.546
    tile: 3.952
    instruction: 0.05757
    step: 0.1534
    overhang: 0.003426
    sustained: 290200.0
    bandwidth: 2815.0
    misses: 0.5903
    partials: 1914.0
    overlap: 3.122
    cache: 5640.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 389
  solution: {block_m: 64, block_n: 256, block_k: 32, group_m: 16, stages: 5, load: tma}
  rating:
    ideals: {4096: 785300.0}
    launch: 2.808
    tile: 5.16
    instruction: 0.1141
    step: 0.1992
    overhang: 0.002318
    sustained: 292300.0
    bandwidth: 2909.0
    misses: 0.4187
    partials: 2427.0
    overlap: 2.859
    cache: 5022.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: LessThan
      property: {type: FreeSizeB, index: 0}
      value: 544
- index: 390
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 586500.0}
    launch: 1.031
    tile: 4.113
    instruction: 0.112
    step: 0.2362
    overhang: 0.001687
    sustained: 301500.0
    bandwidth: 2368.0
    misses: 0.3538
    partials: 2078.0
    overlap: 6.402
    cache: 7663.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 391
  solution: {block_m: 128, block_n: 128, block_k: 32, group_m: 16, warps: 8, stages: 5, schedule: persistent, load: tma}
  rating:
    ideals: {4096: 527400.0}
    launch: 2.143
    tile: 3.129
    instruction: 0.1153
    step: 0.2421
    overhang: 0.002014
    sustained: 294300.0
    bandwidth: 2427.0
    misses: 0.3893
    partials: 1973.0
    overlap: 4.857
    cache: 6911.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 32
- index: 392
  solution: {block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 474500.0}
    launch: 1.222
    tile: 5.332
    instruction: 0.2235
    step: 0.2666
    overhang: 0.001037
    sustained: 425800.0
    bandwidth: 2745.0
    misses: 0.2554
    partials: 2083.0
    overlap: 6.341
    cache: 7572.0
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 20
- index: 393
  solution: {block_m: 128, block_n: 256, block_k: 32, group_m: 16, warps: 8, stages: 4, schedule: persistent, load: tma, slice_n: 64}
  rating:
    ideals: {4096: 476400.0}
    launch: 2.844
    tile: 5.132
    instruction: 0.2284
    step: 0.2505
    overhang: 0.00114
    sustained: 380300.0
    bandwidth: 2608.0
    misses: 0.2424
    partials: 2043.0
    overlap: 5.61
    cache: 7331.0
  splits: [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128]
  predicate:
    type: And
    value:
    - type: GreaterThan
      property: {type: FreeSizeB, index: 0}
      value: 44
- index: 394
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
- index: 395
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
- index: 396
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
- index: 397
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
- index: 398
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
- index: 399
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
- index: 400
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
- index: 401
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
- index: 402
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
- index: 403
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
- index: 404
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
- index: 405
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
- index: 406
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
- index: 407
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
- index: 408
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
- index: 409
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
- index: 410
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
- index: 411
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
- index: 412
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
- index: 413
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
- index: 414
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
- index: 415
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
- index: 416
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
- index: 417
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
- index: 418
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
- index: 419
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
- index: 420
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
- index: 421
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
