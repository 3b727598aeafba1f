description: A used mapping brings its steps, lookups, parameters and definitions.
parameters:
  Rate: 3
steps:
  - use: common/convert.yaml
  - set: {Again: scaled(Value)}
