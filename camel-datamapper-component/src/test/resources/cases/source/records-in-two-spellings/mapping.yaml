description: The count must not pass as one more record.
source:
  records: Items
