inputs:
  names: {resource: names.csv}
targets:
  one: {format: csv, steps: [{join: names, by: Id}, {map: {Name: names.Name}}]}
  two: {format: csv, steps: [{append: names}, {map: {Id: Id}}]}
