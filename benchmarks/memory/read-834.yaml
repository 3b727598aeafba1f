source:
  structure: [BGN, {Member: [INS, REF, {Name: [NM1, N3]}, {Coverage: [HD, DTP]}]}]
  records: Member
steps:
  - map:
      Id: REF[REF01 = '0F'].REF02
      Last: Name.NM1.NM103
      First: Name.NM1.NM104
      Street: Name.N3.N301
      Plan: Coverage.HD.HD03
      Start: {from: Coverage.DTP.DTP03, type: date}
target: {format: csv}
