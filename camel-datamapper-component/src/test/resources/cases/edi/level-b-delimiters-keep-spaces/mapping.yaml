steps:
  - map:
      Name: NAD.NAD02
target: {format: csv}
