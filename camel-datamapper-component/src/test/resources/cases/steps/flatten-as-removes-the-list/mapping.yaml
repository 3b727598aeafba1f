description: With as, the list goes and the element comes last.
steps:
  - flatten: Lines
    as: Line
