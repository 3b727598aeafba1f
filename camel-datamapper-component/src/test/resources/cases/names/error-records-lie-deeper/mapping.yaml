steps:
  - drop: Ssn
