steps:
  - filter: Kind = 'keep'
  - map: {Weight: "coalesce(trim(Kg), '0')"}
  - group: {Total: sum(Weight)}
