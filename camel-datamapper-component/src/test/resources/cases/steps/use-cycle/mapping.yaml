description: A mapping cannot end up using itself.
steps:
  - use: other.yaml
