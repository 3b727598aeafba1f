steps:
  - group: {Total: sum(Amount), N: count()}
