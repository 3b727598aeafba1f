source: {sensitive: Iban}
steps:
  - map: {Bank.Account: Iban, Pay: Pay}
target: {format: csv}
