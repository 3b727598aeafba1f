source:
  records: PO1
steps:
  - map:
      Qty: PO102
      Order: $parent.BEG.BEG03
target: {format: csv}
