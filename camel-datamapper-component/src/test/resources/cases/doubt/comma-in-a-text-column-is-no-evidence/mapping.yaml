steps:
  - filter: Kind = 'keep'
  - map: {Note: Note, Kg: Kg * 2}
target: {format: csv}
