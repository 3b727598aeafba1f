steps:
  - map:
      Name: {from: Name, width: 6}
      Id: {from: Id, width: 3, pad: "0"}
target: {format: fixed, widths: bytes}
