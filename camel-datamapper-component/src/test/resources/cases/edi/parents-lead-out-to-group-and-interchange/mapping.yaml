source:
  set: 850
  structure: [BEG, {Line: [PO1]}]
  records: Line
steps:
  - map:
      Qty: PO1.PO102
      Order: $parent.BEG.BEG03
      Segments: $parent.SE.SE01
      Group: $parent.$parent.GE.GE02
      File: $parent.$parent.$parent.IEA.IEA02
      From: $parent.$parent.$parent.ISA.ISA06
target: {format: csv}
