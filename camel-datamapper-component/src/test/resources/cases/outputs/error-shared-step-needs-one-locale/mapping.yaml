steps:
  - map: {Day: {from: Day, type: date, format: dd.MM.yyyy}, Amount: {from: Amount, format: '0.00'}}
targets:
  de:
    steps: [{set: {Amount: {from: Amount, format: '#,##0.00'}}}]
    locale: de-DE
  us:
    steps: [{set: {Amount: {from: Amount, format: '#,##0.00'}}}]
