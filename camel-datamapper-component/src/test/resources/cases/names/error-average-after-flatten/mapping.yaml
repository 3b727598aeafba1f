steps:
  - flatten: Lines
  - filter: Lines.Qty > avg(Lines.Qty)
