description: An element that has only attributes is an element, whether or not the mapping reads them.
source:
  records: Order
steps:
  - flatten: Line
    index: No
  - map: {Order: '@id', No: No}
