description: A total has no single record to read a path from.
steps:
  - group:
      Total: sum(Amount) * Rate
