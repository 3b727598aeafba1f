steps:
  - map:
      Id: Id
      Raw.Copy: $record
  - group:
      Id: Id
      Rows:
        rows:
          Whole: $this
