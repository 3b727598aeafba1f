variables:
  rates: [{Plan: A, Premium: 5}]
