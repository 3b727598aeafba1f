steps:
  - group: {Most: max(Rate)}
