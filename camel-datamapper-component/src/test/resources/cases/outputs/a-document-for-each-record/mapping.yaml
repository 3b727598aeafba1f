target:
  format: xml
  root: Payment
  single: true
  split: {maxRecords: 1}
  fileName: "'payment-' || first(Id) || '.xml'"
