source:
  format: fixed
  layouts:
    Entry: {startsWith: E, columns: {Kind: 1, Amount: {width: 4, impliedDecimals: 2}}}
    End: {startsWith: T, columns: {Kind: 1, Total: {width: 4, impliedDecimals: 2}}}
  records: Entry
  checks: [sum(Amount) = $document.End.Total]
target: {format: csv}
