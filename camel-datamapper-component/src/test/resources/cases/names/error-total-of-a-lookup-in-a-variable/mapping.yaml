lookups:
  rates: {from: $variables.rates, key: Plan}
steps:
  - group: {Due: "sum(lookup('rates', Plan).Rate)"}
