steps:
  - map: {Name: N1.N102}
target: {format: csv}
