lookups:
  staff: {from: $document.Staff, key: Id}
source: {records: Rows, sensitive: [Ssn]}
steps:
  - set:
      A: {script: "lookup('staff', record.Id).Ssn"}
      B: {template: "{{#with (lookup 'staff' record.Id)}}{{Ssn}}{{/with}}"}
  - validate: Id = 2
  - map: {Id: Id}
