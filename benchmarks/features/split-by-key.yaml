# input: orders-csv
source: {format: csv}
target:
  format: csv
  split: {by: Country, dropKey: true}
  trailer: {Count: count(), Units: sum(Quantity)}
