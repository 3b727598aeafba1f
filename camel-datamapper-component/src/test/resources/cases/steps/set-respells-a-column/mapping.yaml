steps:
  - set:
      OrderDate: date(`Order Date`)
      Net Pay: net_pay * 2
  - set:
      Year: year(`Order Date`)
      Pay: '`Net Pay` + net_pay'
target:
  format: csv
