source: {records: Rows}
steps:
  - map:
      Narrow: get($document.Narrow, Key)
      Wide: get($document.Wide, Key)
