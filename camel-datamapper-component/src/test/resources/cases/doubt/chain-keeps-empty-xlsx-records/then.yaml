steps:
  - map: {n: $position, a: a}
target: {format: csv}
