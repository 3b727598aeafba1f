lookups:
  tiers:
    values: {EE: Employee only}
  rates:
    from: $document.Rates
    key: [Plan, Tier]
source:
  records: People
steps:
  - map:
      Text:
        template: "{{lookup 'tiers' record.Tier}}: {{#with (lookup 'rates' record.Plan record.Tier)}}{{Rate}}{{else}}none{{/with}}"
