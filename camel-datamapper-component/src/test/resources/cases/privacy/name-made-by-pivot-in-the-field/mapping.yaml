source: {sensitive: [Name]}
steps:
  - group: {Dept: Dept, Pay: "pivot(Name, Pay)"}
target: {format: xml, root: Depts, records: Row}
