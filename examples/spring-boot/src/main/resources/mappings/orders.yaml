description: New orders, as XML that the warehouse's schema accepts.

parameters:
  Shop: Online

lookups:
  carriers: {resource: ../tables/carriers.csv, key: Country}

steps:
  - use: common/only-new.yaml
  - map:
      '@shop': $$Shop
      Number: OrderNo
      Carrier: lookup('carriers', Country).Carrier
      Total: {from: Quantity * Price, scale: 2}

target:
  format: xml
  root: Orders
  records: Order
  schema: schemas/orders.xsd
