source: {records: Order}
steps:
  - map: {Lines: count(Line), First: first(Line).@sku, Last: last(Line).@sku, Fee: first(Fee), Taxes: count(Tax)}
target: {format: csv}
