source: {locale: de-DE}
steps:
  - map: {Amount: Betrag}
target:
  format: xml
  records: Row
  trailer: {Count: count()}
