description: Default, type, scale, format and width apply in that order.
steps:
  - map:
      Padded: {from: Missing, default: -1.005, type: decimal, scale: 2, width: 7, pad: '0'}
      Whole: {from: Twelve, type: integer}
      Text: {from: Blank, type: string}
      NoNumber: {from: Blank, type: decimal}
      Parsed: {from: Day, parse: dd.MM.yy, format: yyyy/MM/dd}
      Left: {value: ab, width: 4, pad: '.'}
      Right: {value: 12, width: 4}
      Nothing: {from: Blank, width: 2}
      Each: {each: Amounts, from: $this, scale: 1}
      Gone: {from: Blank, omitEmpty: true}
      '`No. of items`': count(Amounts)
      Fixed: {value: [1.50, no, 007]}
