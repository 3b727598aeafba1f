source:
  records: Rows
  checks: sum(Amount) = $document.Total
