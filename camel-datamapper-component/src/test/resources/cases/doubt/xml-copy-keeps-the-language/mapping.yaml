source: {records: Item}
target: {format: xml, records: Item, root: R}
