steps:
  - window: {Line: running(count())}
    by: Acount
