steps:
  - use: mapping.yaml
