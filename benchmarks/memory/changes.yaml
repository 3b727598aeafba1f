source: {format: csv}
inputs:
  earlier:
    from: $body
    format: csv
    steps:
      - filter: $position % 100 != 0
steps:
  - filter: $position % 100 != 1
  - changes: Memo
    since: earlier
  - group:
      Added: count(Change = 'added')
      Changed: count(Change = 'changed')
      Removed: count(Change = 'removed')
target: {format: csv}
