steps:
  - window:
      Line: running(count())
      Seen: running(pivot(Id, Amount))
      Code: {from: Code, width: 2}
      Before: previous(Id)
      After: next(Id)
      Total: sum(Amount)
      Part: allocate(1, Amount, 2)
  - map: {Id: Id, Line: Line, Seen: Seen, Before: Before, After: After, Total: Total, Part: Part}
