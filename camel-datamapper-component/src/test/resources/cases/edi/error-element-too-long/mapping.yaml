source:
  structure: [BGN, {Member: [INS, REF, {Coverage: [HD]}]}]
  records: Member
steps:
  - map:
      Id: REF.REF02
      Note: REF.REF03
      Plans: count(Coverage)
target: {format: csv}
