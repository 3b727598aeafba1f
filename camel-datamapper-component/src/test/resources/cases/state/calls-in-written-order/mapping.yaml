parameters:
  Cursor: {default: old, persist: pages}
  Status: {default: old, persist: pages}
steps:
  - update:
      - SetVariable($$Cursor, 'none')
      - SetVariable($$Cursor, Next)
      - SetVariable($$Status, Next)
      - SetVariable($$Status, 'done')
