# input: employees-json
source: {format: json, records: Data}
steps:
  - use: ../workloads/rename.yaml
