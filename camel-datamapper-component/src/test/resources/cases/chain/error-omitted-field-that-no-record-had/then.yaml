steps:
  - group: {Bonus: sum(Bonus)}
