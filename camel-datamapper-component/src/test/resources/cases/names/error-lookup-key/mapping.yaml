source: {records: Orders}
lookups:
  fees: {from: $document.Fees, key: Order, many: true}
steps:
  - map: {Fees: "sum(lookup('fees', Id).Amount)"}
