description: A record error names the mapping's line, the step, the field, the value, the record and its line.
steps:
  - name: by ledger
    group:
      Ledger: Ledger
      Amount: sum(Amount)
