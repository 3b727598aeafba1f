description: Checks of each batch agree whether their totals run along with the entries or need the whole batch.
source:
  records: Batch.Entry
  checks:
    - each: Batch
      that: sum(Entry[Side = 'D'].Cents) = Debits and count(Entry) + count(Note) = Lines
    - each: Batch
      that: coalesce(Entry[0].Cents, 0) = First
    - each: Batch
      that: count(distinct Entry.Side) <= 2
