steps:
  - set:
      Gross: Amt * 2
      Tax: coalesce(Gross, 0) * 0.2
