steps:
  - map: {P: "power(X, N)"}
target: {format: csv}
