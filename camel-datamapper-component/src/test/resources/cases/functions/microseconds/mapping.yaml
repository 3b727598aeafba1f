steps:
  - map:
      Between: date_diff(B, A, 'microsecond')
      Back: date_diff(A, B, 'millisecond')
      Later: add_to_date(A, 'microseconds', 7)
      Epoch: to_epoch(B, 'microsecond')
      Moment: from_epoch(1500001, 'microsecond')
