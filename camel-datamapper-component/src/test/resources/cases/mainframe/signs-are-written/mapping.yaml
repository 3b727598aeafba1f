steps:
  - map:
      Front: {from: N, width: 5, pad: '0', impliedDecimals: 2, scale: 2}
      Behind: {from: N, width: 6, impliedDecimals: 3, sign: trailing}
      Punched: {from: N, width: 3, pad: '0', scale: 0, sign: overpunch}
target:
  format: fixed
  recordLength: 14
  blockSize: 4
  blockFill: 9
  header: {Kind: {value: H, width: 14}}
  trailer: {Total: {from: sum(Front), width: 14, pad: '0', impliedDecimals: 2, sign: trailing}}
