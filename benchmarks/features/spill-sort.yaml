# input: orders-csv
# memoryBudget: 4MB
source: {format: csv}
steps:
  - sort: [Country, UnitPrice desc]
target: {format: csv}
