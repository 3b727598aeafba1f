steps:
  - filter: Priority = 'high'
