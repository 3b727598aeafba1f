source:
  records: Rows[Kind = 'pay']
