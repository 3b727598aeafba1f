source: {sensitive: [Name]}
steps:
  - group: {Pay: "pivot(Dept, Pay)"}
target: {format: xml}
