steps:
  - drop: Bonus
