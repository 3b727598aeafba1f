description: The path to the records passes through a list and ends in a filter.
source:
  records: entry.resource[resourceType = 'Patient']
steps:
  - map: {Id: id, No: $position}
