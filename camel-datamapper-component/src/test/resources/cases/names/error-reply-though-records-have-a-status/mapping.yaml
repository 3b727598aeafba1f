source: {records: data}
steps:
  - map: {Status: status}
