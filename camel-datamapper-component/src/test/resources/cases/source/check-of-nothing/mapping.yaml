description: A check of elements that are not there does not pass.
source:
  records: Batch.Entry
  checks:
    - {each: Btach, that: count(Entry) = Count}
