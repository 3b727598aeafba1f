steps:
  - map:
      Amount: {from: N, width: 5, pad: '0', impliedDecimals: 2}
      Units: {from: U, width: 2, pad: '0', sign: overpunch}
target: {format: fixed, blockSize: 5, blockFill: '9', trailer: {Kind: {value: T, width: 7}}}
