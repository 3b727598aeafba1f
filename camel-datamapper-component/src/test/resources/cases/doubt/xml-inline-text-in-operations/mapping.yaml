source: {records: Item}
steps:
  - sort: Id
  - map: {Loud: upper(Text), Bold: "join(Text.b, '+')"}
target: {format: csv}
