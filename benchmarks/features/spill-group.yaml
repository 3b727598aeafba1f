# input: orders-csv
# memoryBudget: 4MB
source: {format: csv}
steps:
  - use: ../workloads/nest.yaml
