# input: orders-csv
source: {format: csv}
steps:
  - map:
      Order: OrderId
      Date: OrderDate
      Total: Quantity * UnitPrice
target: {format: xml, root: Lines, records: Line, schema: shared/lines.xsd}
