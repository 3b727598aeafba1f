steps:
  - window: {Balance: running(sum(Amount))}
