description: A row that is set aside was still sent, so the control totals include it.
source:
  checks:
    - count() = $headers.rows
    - sum(Amount) = $headers.total
