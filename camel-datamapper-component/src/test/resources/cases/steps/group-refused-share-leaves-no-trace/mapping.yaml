description: A record that only its group can refuse is set aside whole, and adds to no total.
steps:
  - group:
      Id: Id
      Sum: sum(V)
      By: pivot(Code, V)
