steps:
  - map: {N: {from: N, type: integer}}
target: {format: json, split: {maxRecords: 2}, schema: positive.json}
