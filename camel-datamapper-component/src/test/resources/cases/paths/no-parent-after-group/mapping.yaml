description: A group's record has no single parent.
source:
  records: Batch.Entry
steps:
  - group: {Id: Id}
  - map: {No: $parent.No}
