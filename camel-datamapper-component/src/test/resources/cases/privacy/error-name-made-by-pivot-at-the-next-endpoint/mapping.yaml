source: {sensitive: [Name]}
steps:
  - group: {Pay: "pivot(Name, Pay)"}
