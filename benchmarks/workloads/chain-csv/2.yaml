steps:
  - filter: quantity > 2
