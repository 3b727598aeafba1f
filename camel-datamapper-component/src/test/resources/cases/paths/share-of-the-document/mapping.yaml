description: An aggregate over the document sees all records, from the first record on.
source:
  records: Items
steps:
  - map:
      Share: Amount / sum($document.Items.Amount)
      Same: count($document.Items[Kind = $record.Kind])
