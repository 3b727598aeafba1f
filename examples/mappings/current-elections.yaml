description: The earning elections of active employees that have not ended, as flat XML.

source:
  records: Data

steps:
  - flatten: EarningElections.Items
    as: Election
  - filter: Status = 'Active' and Election.EffectiveEnd is null
  - map:
      Employee: XRefCode
      Earning: Election.Earning.XRefCode
      Amount: Election.Amount
      Since: date(Election.EffectiveStart)

target:
  format: xml
  root: Elections
  records: Election
  pretty: true
