description: An XML element that an earlier endpoint copied to JSON still counts as its text where one value is needed.
steps:
  - group: {Currency: Amt.@Ccy, Sum: sum(Amt)}
