steps:
  - group: {Most: max(Amount)}
