inputs:
  other: {from: $variables.other, sensitive: [Ssn]}
steps:
  - {join: other, by: {TaxId: Ssn}, orphans: keep}
  - map: {Id: TaxId, Name: {from: Name, required: true}}
target: {format: csv}
