steps:
  - group:
      Commission: sum(Amount * Rate)
