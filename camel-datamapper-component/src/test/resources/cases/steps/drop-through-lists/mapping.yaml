description: Drop reaches into objects and lists, and a field that is not there needs no dropping.
steps:
  - drop: [Secret, Lines.Cost, Never]
