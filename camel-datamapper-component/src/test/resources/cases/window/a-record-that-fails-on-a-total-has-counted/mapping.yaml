steps:
  - window:
      Line: running(count())
      Total: sum(Amount) / Rate
    by: Key
  - drop: Rate
target: {format: csv}
