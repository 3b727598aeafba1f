description: With strict, a path that no record has fails the run.
source: {strict: true}
steps:
  - map: {Id: Id, City: Address.Ctiy}
