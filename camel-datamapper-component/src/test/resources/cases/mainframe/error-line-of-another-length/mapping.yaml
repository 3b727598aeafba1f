steps:
  - map: {A: {from: A, width: 3}, B: {value: x, width: 2}}
target: {format: fixed, recordLength: 94}
