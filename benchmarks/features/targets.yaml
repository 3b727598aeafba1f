# input: orders-csv
source: {format: csv}
targets:
  detail: {format: csv}
  summary:
    steps:
      - group: {Country: Country, Total: sum(Quantity * UnitPrice)}
