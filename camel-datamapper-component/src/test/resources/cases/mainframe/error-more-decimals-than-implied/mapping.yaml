steps:
  - map: {A: {from: A, width: 6, impliedDecimals: 2}}
target: {format: fixed}
