source: {format: xlsx}
steps:
  - use: ../workloads/csv.yaml
  - set:
      line_total: {from: line_total, scale: 2}
target: {format: csv, newline: lf}
