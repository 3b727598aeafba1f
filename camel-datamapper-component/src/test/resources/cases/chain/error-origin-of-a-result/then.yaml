steps:
  - set: {Line: $origin.line}
