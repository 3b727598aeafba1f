steps:
  - window:
      Gap: date_diff(Day, previous(Day), 'day')
      Spell: running(count(coalesce(date_diff(Day, previous(Day), 'day'), 9) > 1))
      TwoOn: next(Day, 2)
    by: [Site, Id]
target: {format: csv}
