description: A number finds text that spells it, text finds only the same text, and a key may have parts.
lookups:
  rates: {resource: rates.csv, key: [Plan, Tier]}
  all: {resource: rates.csv, key: Plan, many: true}
steps:
  - map:
      Rate: lookup('rates', Plan, Tier).Rate
      All: list(lookup('all', Plan).Rate)
