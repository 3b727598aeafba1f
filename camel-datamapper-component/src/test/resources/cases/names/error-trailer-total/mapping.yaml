target:
  format: jsonl
  trailer: {Total: sum(Amount)}
