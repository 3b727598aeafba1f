steps:
  - map:
      Party: {fields: {NAD01: {value: BY}, NAD02: Name}}
      Quantity: {fields: {QTY01: {value: 21}, QTY01_2: {from: Qty, type: decimal}}}
target:
  format: edifact
  decimalMark: ','
  envelope:
    UNB02: {value: ACME}
    UNB03: {value: SHOP}
    UNB04: {value: '260301'}
    UNB04_2: {value: '0830'}
    UNB05: {value: 7}
    UNH02: {value: ORDERS}
    UNH02_2: {value: D}
    UNH02_3: {value: 96A}
