steps:
  - drop: Name
