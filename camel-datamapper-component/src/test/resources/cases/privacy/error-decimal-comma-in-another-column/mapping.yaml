source: {sensitive: [Salary]}
steps:
  - map: {Pay: number(Salary), Time: number(Hours)}
