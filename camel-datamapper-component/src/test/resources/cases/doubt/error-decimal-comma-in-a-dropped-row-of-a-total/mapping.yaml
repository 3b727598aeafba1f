steps:
  - filter: Kind = 'x'
  - group:
      Total: {from: Amount, total: true}
