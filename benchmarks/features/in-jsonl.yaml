# input: employees-jsonl
source: {format: jsonl}
steps:
  - use: ../workloads/rename.yaml
