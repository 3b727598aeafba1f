steps:
  - drop: [Amt.@Ccy, Fee.@Ccy]
