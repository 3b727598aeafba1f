description: With no key, the one group exists even without records.
steps:
  - group:
      Count: count()
      Sum: sum(x)
      Avg: avg(x)
      List: list(x)
      Text: join(x, ',')
      Any: any(x)
      All: all(x)
      Max: max(x)
