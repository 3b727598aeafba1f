steps:
  - sort: [Day desc]
  - distinct: [Id]
