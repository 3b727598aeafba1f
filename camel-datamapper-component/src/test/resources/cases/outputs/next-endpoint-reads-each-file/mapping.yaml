steps:
  - map: {Company: Company, Amount: {from: Amount, type: decimal}}
target: {format: csv, split: {by: Company, dropKey: true}, trailer: {Total: sum(Amount)}}
