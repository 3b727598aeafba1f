steps:
  - map:
      A: {from: A, width: 2}
      Lines: {each: "split(B, ';')", from: $this, width: 2}
target: {format: fixed, encoding: US-ASCII, blockSize: 3, blockFill: '9'}
