steps:
  - changes: Id
  - changes: Id
    persist: a
    as: A
    maxRemoved: many
  - changes: Id
    persist: a
    as: B
    previous: B
