steps:
  - map:
      Born: {from: Born, type: date, parse: d. MMMM yy}
