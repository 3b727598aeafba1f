description: A key that comes back starts a new group.
steps:
  - group: {K: K, Sum: sum(V)}
    adjacent: true
