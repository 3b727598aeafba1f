steps:
  - flatten: split(Tags, ',')
    as: tags
    index: id
  - set:
      All: Tags
