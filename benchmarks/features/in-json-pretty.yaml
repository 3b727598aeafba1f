# input: pretty-json
source: {format: json, records: Data}
steps:
  - use: ../workloads/rename.yaml
