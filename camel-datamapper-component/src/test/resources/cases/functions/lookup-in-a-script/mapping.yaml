lookups:
  tiers: {values: {EE: Employee only}}
  rates: {from: $document.Rates, key: [Plan, Tier]}
source: {records: Staff}
steps:
  - map:
      Tier: {script: "lookup('tiers', record.Tier) ?? 'other'"}
      Rate: {script: "[1, 2].map(plan => lookup('rates', plan, record.Tier)?.Rate ?? 0)"}
      Kept: {script: "seen = (typeof seen == 'undefined' ? '' : seen) + (lookup('tiers', record.Tier) ? 'y' : 'n')"}
      Own: {script: "const lookup = code => code + '!'; lookup(record.Tier)"}
