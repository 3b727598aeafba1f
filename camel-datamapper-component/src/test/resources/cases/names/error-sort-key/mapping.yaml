steps:
  - sort: Amount desc
