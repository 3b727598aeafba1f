source: {sensitive: [Ssn]}
inputs:
  other: {from: $variables.other}
steps:
  - {join: other, by: {Ssn: TaxId, Year: Year}, many: true}
  - validate: Name <> 'Bo'
  - map: {Name: Name}
target: {format: csv}
