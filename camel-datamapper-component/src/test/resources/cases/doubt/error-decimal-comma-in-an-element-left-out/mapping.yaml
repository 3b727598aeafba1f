source:
  records: Order[Kind = 'keep']
steps:
  - map: {Kg: sum(Line.Kg)}
