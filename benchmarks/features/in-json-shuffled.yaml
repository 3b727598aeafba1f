# input: shuffled-json
source: {format: json, records: Data}
steps:
  - set:
      Name: FirstName || ' ' || LastName
      City: {from: Address.City, default: unknown}
