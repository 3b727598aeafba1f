description: A path through two lists flattens both, numbers the elements of each record, and keeps empty levels on request.
steps:
  - flatten: Orders.Lines
    index: No
    keepEmpty: true
