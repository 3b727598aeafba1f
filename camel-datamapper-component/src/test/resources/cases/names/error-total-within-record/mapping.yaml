steps:
  - set: {Units: sum(Lines.Quantity)}
