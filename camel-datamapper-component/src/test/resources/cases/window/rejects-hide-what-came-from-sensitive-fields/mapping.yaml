source: {sensitive: [Pay]}
steps:
  - window:
      Before: previous(Pay)
      Total: sum(Pay)
  - validate: Id = 1
  - map: {Id: Id}
target: {format: csv}
