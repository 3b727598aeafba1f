source: {records: I}
steps:
  - group:
      Texts: count(distinct T)
