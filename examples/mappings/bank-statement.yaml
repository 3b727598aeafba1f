description: A fixed-width bank statement. A file that does not match its trailer fails as a whole.

source:
  format: fixed
  layouts:
    Account:
      startsWith: A
      columns: {Kind: 1, Number: 10, Currency: 3}
    Entry:
      startsWith: E
      in: Account
      columns: {Kind: 1, Date: 8, Side: 1, Cents: 10, Reference: 12, Party: 30}
    Trailer:
      startsWith: T
      columns: {Kind: 1, Count: 6, Cents: 12}
  records: Account.Entry
  checks:
    - count() = $document.Trailer.Count
    - sum(Cents) = $document.Trailer.Cents

steps:
  - validate: Side in ('C', 'D')
    message: 'the side is {{record.Side}}, but must be C or D'
  - map:
      Account: $parent.Number
      Date: {from: Date, type: date}
      Reference: Reference
      Party: Party
      Amount:
        from: if(Side = 'D', -Cents, Cents) / 100
        scale: 2
      Currency: $parent.Currency

target:
  format: csv
