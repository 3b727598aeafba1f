source:
  format: fixed
  layouts:
    Batch: {startsWith: B, columns: {Kind: 1, Number: 8}}
    Entry:
      startsWith: E
      in: Batch
      columns:
        Kind: 1
        OrderId: 8
        OrderDate: 10
        CustomerId: 6
        CustomerName: 24
        Country: 2
        Sku: 8
        Description: 24
        Quantity: 3
        UnitPrice: 8
        Discount: 5
    Trailer: {startsWith: T, columns: {Kind: 1, Count: 8}}
  records: Batch.Entry
  checks:
    - count() = $document.Trailer.Count
steps:
  - use: csv.yaml
target: {format: csv, newline: lf}
