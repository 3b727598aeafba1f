# input: orders-csv
# table: accounts-csv 1000000
source: {format: csv}
lookups:
  accounts:
    resource: ../target/inputs/accounts-csv-1000000-1
    format: csv
    key: Account
steps:
  - map:
      Order: OrderId
      Owner:
        from: lookup('accounts', CustomerId || right(Sku, 1)).Owner
        required: true
