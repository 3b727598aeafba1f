steps:
  - map: {A: {from: A * 1, width: 3, truncate: true}}
target: {format: fixed}
