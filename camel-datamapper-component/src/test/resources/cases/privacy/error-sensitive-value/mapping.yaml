source: {sensitive: [Name]}
steps:
  - set: {Loud: upper(Name)}
  - map: {N: number(Loud)}
