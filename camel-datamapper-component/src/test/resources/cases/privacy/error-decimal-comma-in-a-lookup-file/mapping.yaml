source: {sensitive: [Salary]}
lookups:
  staff: {resource: staff.csv, key: number(Grade)}
steps:
  - map: {Pay: "number(lookup('staff', number(Grade)).Salary)"}
