lookups:
  tiers:
    values: {EE: Employee only, FAM: Family}
steps:
  - map:
      Text: {template: 'No. {{record.Id}}'}
      Next: {script: Number(record.Id) + 1}
      Tier: lookup('tiers', Tier)
