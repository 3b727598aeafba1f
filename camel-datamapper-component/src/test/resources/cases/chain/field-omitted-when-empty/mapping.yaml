steps:
  - map: {Id: Id, Bonus: {from: Bonus, omitEmpty: true}}
