source:
  format: edifact
steps:
  - map:
      Name: NAD.NAD02
      Qty: number(QTY.QTY01_2)
      File: $parent.$parent.UNB.UNB05
      Same: $parent.UNZ.UNZ02
target: {format: csv}
