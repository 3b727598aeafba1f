steps:
  - group: {Count: count(), Largest: max(Bonus)}
