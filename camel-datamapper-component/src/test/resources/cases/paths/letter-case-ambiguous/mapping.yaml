description: A name that could mean two fields is refused.
steps:
  - map: {x: name}
