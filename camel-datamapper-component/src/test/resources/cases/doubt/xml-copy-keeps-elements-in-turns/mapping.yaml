source: {records: Item}
steps:
  - sort: Id
  - drop: Secret
target: {format: xml, records: Item, root: R}
