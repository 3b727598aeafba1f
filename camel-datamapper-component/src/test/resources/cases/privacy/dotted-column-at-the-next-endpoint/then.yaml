steps:
  - set: {Pay: number(Pay)}
