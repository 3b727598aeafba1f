steps:
  - map: {A: "count(descendants(Parts[Qty > 1]))"}
