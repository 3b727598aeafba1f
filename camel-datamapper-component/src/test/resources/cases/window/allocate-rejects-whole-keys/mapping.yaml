steps:
  - window:
      Part: allocate(Cost, Weight, 2)
    by: Id
  - map: {Id: Id, Part: Part}
target: {format: csv}
