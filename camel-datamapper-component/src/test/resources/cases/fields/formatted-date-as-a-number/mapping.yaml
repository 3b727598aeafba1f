steps:
  - map:
      Year: {from: Day, format: yyyy}
      Period: {from: Day, format: yyyyMM}
      Key: number(format(Day, 'yyyyMMdd'))
  - filter: Year = 2026
  - set:
      Period: {from: Period, type: integer}
