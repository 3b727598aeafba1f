source: {sensitive: [Pin]}
steps:
  - map: {Pin: number(Pin)}
