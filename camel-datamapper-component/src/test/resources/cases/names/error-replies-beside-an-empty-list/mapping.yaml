source: {records: data}
steps:
  - group: {n: count()}
