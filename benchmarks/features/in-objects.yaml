# input: employees-json
# body: objects
source: {records: Data}
steps:
  - use: ../workloads/rename.yaml
