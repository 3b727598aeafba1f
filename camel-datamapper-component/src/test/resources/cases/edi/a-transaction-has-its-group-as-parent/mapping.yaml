source:
  format: x12
steps:
  - map:
      Set: ST.ST01
      Group: $parent.GS.GS06
target: {format: csv}
