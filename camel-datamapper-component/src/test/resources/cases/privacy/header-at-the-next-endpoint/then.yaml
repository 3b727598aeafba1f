steps:
  - set: {Key: $headers.Latest}
  - set: {Pay: number(Pay)}
