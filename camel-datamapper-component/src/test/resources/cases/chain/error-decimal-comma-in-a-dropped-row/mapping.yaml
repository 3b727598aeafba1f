steps:
  - filter: Id > 1
  - map: {Amount: Sum}
