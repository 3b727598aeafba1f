steps:
  - set: {Amount: {from: Amount, type: decimal}}
targets:
  pay: {format: csv, split: {by: Company, dropKey: true}}
  large:
    steps: [{filter: Amount > 100}]
    format: json
  batch: {format: jsonl, split: {maxRecords: 2}, steps: [{map: {Id: Id}}]}
