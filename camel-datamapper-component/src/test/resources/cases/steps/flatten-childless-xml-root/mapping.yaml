description: The root of a day without orders is an empty parent.
steps:
  - flatten: Order
  - map:
      Id: Order.Id
