source: {format: json, records: Data}
steps:
  - flatten: PaySummaries
    as: Pay
  - map: {employee: XRefCode, status: Status, ledger: Pay.LedgerCode, amount: Pay.Amount, hours: Pay.Hours}
