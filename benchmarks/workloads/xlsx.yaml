source: {format: xlsx}
steps:
  - use: csv.yaml
target: {format: csv, newline: lf}
