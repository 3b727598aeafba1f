source:
  columns:
    Id: 1
    Unread: {width: 1, sign: trailing}
    Amount: {width: 5, impliedDecimals: 2, sign: overpunch}
steps:
  - map: {Id: Id, Amount: Amount}
target: {format: csv}
