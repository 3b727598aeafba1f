source: {sensitive: [Name]}
steps:
  - map: {Who: Name, Pay: Pay}
target:
  format: xml
  trailer: {Totals: "pivot(Who, Pay)"}
