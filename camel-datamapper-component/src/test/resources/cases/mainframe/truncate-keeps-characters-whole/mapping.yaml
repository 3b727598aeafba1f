steps:
  - map:
      Name: {from: Name, width: 4, truncate: true}
      End: {value: '|', width: 1}
target: {format: fixed, widths: bytes}
