steps:
  - set:
      Pay.Gross: Amt * 2
      Pay.Tax: Pay.Gross * 0.2
