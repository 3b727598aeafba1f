steps:
  - validate: Plan != 'BAD'
