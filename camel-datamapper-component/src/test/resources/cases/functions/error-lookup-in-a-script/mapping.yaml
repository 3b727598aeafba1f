lookups:
  tiers: {values: {EE: Employee only}}
steps:
  - map:
      A: {script: "lookup('teirs', record.Tier)"}
      B: {script: "lookup(record.Table, record.Tier)"}
