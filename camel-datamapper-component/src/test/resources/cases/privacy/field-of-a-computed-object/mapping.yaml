source: {sensitive: Ssn}
steps:
  - set: {Payee: 'coalesce(Spouse, Worker)'}
  - set: {Number: Payee.Ssn}
  - set: {Short: lower(Number)}
  - set: {Pay: number(Pay)}
