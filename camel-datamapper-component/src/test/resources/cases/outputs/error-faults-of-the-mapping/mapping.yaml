steps:
  - set: {File: $key}
target:
  split: {by: upper(Company), dropKey: true}
  fileName: pay.csv
  sheetBy: Company
headers: {CamelFileName: "'x'"}
