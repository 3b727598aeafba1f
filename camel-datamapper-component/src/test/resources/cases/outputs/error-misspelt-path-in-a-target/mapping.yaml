targets:
  all: {}
  total: {steps: [{group: {Total: sum(amont), N: count(id)}}]}
