source: {records: Row}
steps:
  - map: {Amount: number(Amount), Of: $document.Count}
