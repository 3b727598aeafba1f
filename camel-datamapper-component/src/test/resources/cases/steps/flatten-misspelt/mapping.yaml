description: A list that no record has is no empty feed.
steps:
  - flatten: Linse
