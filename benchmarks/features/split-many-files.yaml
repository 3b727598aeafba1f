# input: orders-csv
source: {format: csv}
target:
  format: csv
  split: {by: CustomerId}
