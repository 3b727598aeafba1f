description: A record that the encoding cannot hold is set aside, and the trailer counts only what was written.
target:
  format: csv
  encoding: US-ASCII
  trailer: {Count: count(), Sum: sum(V)}
