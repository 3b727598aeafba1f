steps:
  - map: {Party: N1, Service: SVC}
target: {format: csv}
