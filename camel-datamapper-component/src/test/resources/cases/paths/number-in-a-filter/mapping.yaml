description: A computed number in brackets is no position.
steps:
  - map:
      Line: Lines[$parent.Pick]
