source: {sensitive: [Name]}
steps:
  - group:
      Dept: Dept
      Pay:
        from: pivot(Name, Pay)
        spread: true
  - validate: Dept is null
