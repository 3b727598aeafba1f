steps:
  - map:
      Name: {from: Name, width: 3}
target: {format: fixed, widths: bytes}
