description: Keeps the orders after the last one that was delivered.

parameters:
  LastOrder: {default: 0, persist: orders}

steps:
  - filter: OrderNo > $$LastOrder
  - update: SetMaxVariable($$LastOrder, OrderNo)
