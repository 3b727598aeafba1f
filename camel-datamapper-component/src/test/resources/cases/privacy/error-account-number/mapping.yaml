steps:
  - map: {N: number(Account)}
