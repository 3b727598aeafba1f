description: Numbers come first, then dates, then other text; empty values are last in both directions, and ties keep their order.
steps:
  - sort: V desc
  - group:
      Order: join(Id, ' ')
