targets:
  all: {format: csv}
  checked:
    steps: [{validate: Amount < 3}]
    format: csv
