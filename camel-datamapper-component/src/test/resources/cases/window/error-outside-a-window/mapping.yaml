steps:
  - set:
      Balance: running(sum(Amount))
