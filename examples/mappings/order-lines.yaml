description: An XML order feed as a table with one row for each order line.

source:
  records: Order

lookups:
  countries: {resource: countries.csv, key: Code}

steps:
  - flatten: Line
    index: LineNo
  - map:
      Order: '@id'
      Line: LineNo
      Customer: Customer
      Country: lookup('countries', Customer.@country).Name
      Sku: Line.@sku
      Quantity: Line.Quantity
      Total: {from: Line.Quantity * Line.Price, scale: 2}

target:
  format: csv
