source: {records: Orders}
steps:
  - window:
      Totals.SoFar: running(sum(Lines.Amount))
      Totals.Own: running(last(sum(Lines.Amount)))
      City: previous(Address).City
      Ids: running(list(Id))
      Note: {from: Note, omitEmpty: true}
      Last: $position = count()
  - drop: [Lines, Address]
