steps:
  - flatten: Ordre
  - map:
      Id: Ordre.Id
