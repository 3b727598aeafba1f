steps:
  - flatten: Lines[Quantity > 0]
    as: Line
