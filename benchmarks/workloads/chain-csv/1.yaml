source: {format: csv}
steps:
  - use: ../csv.yaml
