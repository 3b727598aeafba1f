# input: wide-csv
source: {format: csv}
steps:
  - set:
      Total: C1 + C298
target: {format: csv}
