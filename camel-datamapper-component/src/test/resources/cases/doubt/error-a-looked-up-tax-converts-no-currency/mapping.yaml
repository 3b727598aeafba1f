lookups:
  vat:
    values: {DE: 0.19, GB: 0.20}
steps:
  - group:
      Tax: sum(Amount * lookup('vat', Land))
