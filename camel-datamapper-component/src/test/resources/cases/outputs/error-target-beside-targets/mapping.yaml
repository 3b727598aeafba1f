target: {format: csv}
targets:
  ../a: {}
