steps:
  - map:
      Buyer: {fields: {NAD01: {value: BY}, NAD02: Name}}
target:
  format: edifact
  envelope:
    UNB01: {value: UNOA}
    UNB02: {value: ACME}
    UNB03: {value: SHOP}
    UNB05: {value: 1}
    UNH02: {value: ORDERS}
    UNH02_2: {value: D}
    UNH02_3: {value: 96A}
