source: {sensitive: [Salary]}
lookups:
  staff: {resource: staff.json, records: "Staff[Salary > 0]", key: Id}
steps:
  - map: {Town: "lookup('staff', Id).Town"}
