steps:
  - map: {Total: sum(Pay), Best: max(Pay)}
