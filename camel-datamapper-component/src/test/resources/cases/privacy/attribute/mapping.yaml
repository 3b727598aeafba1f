source: {records: Worker, sensitive: Ssn}
steps:
  - set: {Pay: number(Pay)}
