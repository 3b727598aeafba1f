steps:
  - filter: status = 'Active'
