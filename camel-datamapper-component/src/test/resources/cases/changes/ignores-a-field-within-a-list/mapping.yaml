steps:
  - changes: Id
    persist: carrier
    ignore: [Plans.Stamp]
