description: Null and empty text are alike in tests, and null spreads through arithmetic but not through joined text.
steps:
  - map:
      same: Nothing = Blank
      notZero: Nothing = 0
      unequal: Blank != 'x'
      less: Nothing < 1
      more: Blank >= 1
      sum: Nothing + 1
      blankSum: Blank * 2
      joined: Nothing || 'x'
      negated: not Nothing
      isNull: Blank is null
      notIn: Nothing not in ('a')
      literal: Qty = 'N/A'
      asNumber: Code = 7
      asText: Code = '7'
      ordered: "'9' < '10'"
      order: 1 + 2 * 3 - -4 % 3 || 'x'
