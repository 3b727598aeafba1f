steps:
  - map:
      A: {from: A, width: 2}
      Lines: {each: "split(B, ';')", width: 2}
target: {format: fixed, encoding: US-ASCII, blockSize: 3, blockFill: '9'}
