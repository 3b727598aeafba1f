steps:
  - filter: Cancelled
