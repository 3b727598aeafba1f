steps:
  - window:
      A: running(Amount)
      B: previous(Amount, 0)
      C: sum(next(Amount))
      D: list(Lines.(previous(Amount)))
      E: join(Name, Separator)
