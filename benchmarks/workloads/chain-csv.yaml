source: {format: csv}
steps:
  - use: chain-csv/1.yaml
  - use: chain-csv/2.yaml
  - use: chain-csv/3.yaml
target: {format: csv, newline: lf}
