steps:
  - map:
      Shares: {each: Lines, from: Qty / sum($record.Lines.Qty)}
      First: Lines[0].Qty / sum(Lines.Qty)
