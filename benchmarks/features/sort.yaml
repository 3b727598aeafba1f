# input: orders-csv
source: {format: csv}
steps:
  - sort: [Country, UnitPrice desc]
target: {format: csv}
