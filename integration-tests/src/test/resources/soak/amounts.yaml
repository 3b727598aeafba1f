steps:
  - map:
      Id: {from: Id, type: integer}
      Amount: {from: Amount, scale: 2}
target: {format: jsonl}
