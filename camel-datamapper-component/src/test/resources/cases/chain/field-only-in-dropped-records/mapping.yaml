steps:
  - filter: Kind = 'temp'
