inputs:
  late: {resource: late.csv, sensitive: [Ssn]}
steps:
  - append: late
  - validate: Name <> 'Bo'
  - set: {Age: {from: Age, type: integer}}
  - validate: Age < 99
  - map: {Name: Name}
target: {format: csv}
