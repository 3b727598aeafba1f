lookups:
  tiers:
    values: {EE: Employee only}
steps:
  - map:
      Text:
        template: "{{lookup 'tier' record.Tier}}"
