parameters:
  Currency: USD
  LastOrder: {default: 0, persist: orders}
steps:
  - filter: Order > $$LastOrder
  - update: SetMaxVariable($$LastOrder, Order)
  - group:
      Order: {from: Order, type: integer}
      Total: sum(Quantity * Price)
      Currency: $$Currency
target: {format: json}
