lookups:
  rates:
    values: {25: standard, 7.50: reduced, 01: code, '3': text}
steps:
  - map:
      Name: lookup('rates', Rate)
