source:
  structure: [{Name: [REF, NM1]}]
  records: Name
steps:
  - map:
      Id: REF.REF02
      Last: NM1.NM103
target: {format: csv}
