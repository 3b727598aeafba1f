steps:
  - sort: Name
  - group:
      All: join(Name, ' ')
      First: min(Name)
      Last: max(Name)
target: {format: csv}
