steps:
  - group:
      Commission: sum(Amount * Rate)
target: {format: csv}
