steps:
  - map: {A: {from: A, width: 1}}
target: {format: fixed, blockSize: 2, blockFill: '9'}
