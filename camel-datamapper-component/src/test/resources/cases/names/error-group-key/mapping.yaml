steps:
  - group: {Team: Team, N: count()}
