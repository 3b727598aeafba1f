steps:
  - map: {Salary: Pay}
  - set: {Share: '100 * Salary / nullif(sum(Salary), 0)'}
