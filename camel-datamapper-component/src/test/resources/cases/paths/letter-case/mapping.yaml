description: The exact name wins, then the one that differs only in case; backticks match exactly.
steps:
  - map:
      exact: id
      other: ID
      loose: name
      strict: '`city`'
