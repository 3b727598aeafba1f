# input: wide-csv
source: {format: csv}
steps:
  - map:
      Name: C149
      Total: C1 + C298
