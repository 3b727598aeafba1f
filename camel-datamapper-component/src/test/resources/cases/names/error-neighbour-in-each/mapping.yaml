steps:
  - set:
      Items:
        each: Lines
        fields:
          Double: Qty * 2
          More: Double + 1
