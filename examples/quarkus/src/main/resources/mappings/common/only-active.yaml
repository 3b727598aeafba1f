steps:
  - filter: status in ('active', 'leave')
