source: {sensitive: [Pay]}
steps:
  - group: {Total: sum(Pay)}
