description: A record without a key is not taken for a duplicate.
steps:
  - distinct: [A, B]
