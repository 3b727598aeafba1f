steps:
  - map:
      Name: NAD.NAD02
      Qty: number(QTY.QTY01_2)
target: {format: csv}
