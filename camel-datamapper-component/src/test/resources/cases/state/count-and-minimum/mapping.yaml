description: A count adds to its start, a value that no call passes stays unsaved, and a later reject still counts.
parameters:
  Seen: {default: 10, persist: feed}
  Oldest: {default: 2020-01-01, type: date, persist: feed}
  Newest: {default: 2020-01-01, type: date, persist: feed}
steps:
  - update:
      - SetCountVariable($$Seen)
      - SetMinVariable($$Oldest, Day)
      - SetMaxVariable($$Newest, Day)
  - validate: Id != 2
  - map: {Id: Id, Seen: $$Seen}
