description: Null in place of the records is no empty feed.
source:
  records: Data
