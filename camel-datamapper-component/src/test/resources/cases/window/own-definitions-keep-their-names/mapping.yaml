define:
  next(x): x + 1
  share(x): x / sum(x)
steps:
  - window:
      After: next(N)
      Share: share(N)
      Step: running(sum($$Step))
parameters: {Step: 10}
target: {format: csv}
