steps:
  - map:
      More: More
