source: {sensitive: Ssn}
lookups:
  staff: {resource: staff.csv, key: Ssn}
steps:
  - map: {Town: "lookup('staff', Ssn).Town"}
