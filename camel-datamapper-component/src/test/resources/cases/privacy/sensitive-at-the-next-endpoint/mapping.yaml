source: {sensitive: [Name]}
steps:
  - map: {Who: upper(Name), Pay: Pay}
