source:
  records: '`Items`'
