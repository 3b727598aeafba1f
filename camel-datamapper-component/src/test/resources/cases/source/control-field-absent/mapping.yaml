description: A check does not pass for want of its control field.
source:
  records: Items
  checks:
    - max(Amount) = $document.Control.Max
