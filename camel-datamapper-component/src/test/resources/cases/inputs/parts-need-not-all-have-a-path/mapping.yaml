source: {records: Items}
steps:
  - group: {Page: $parent.Page, Total: sum(Bonus)}
target: {format: csv}
