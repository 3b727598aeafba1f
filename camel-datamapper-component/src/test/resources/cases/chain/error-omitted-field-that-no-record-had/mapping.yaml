steps:
  - map: {Id: Id, Bonus: {from: Extra, omitEmpty: true}}
