steps:
  - set: {Share: Pay / sum(Pay)}
