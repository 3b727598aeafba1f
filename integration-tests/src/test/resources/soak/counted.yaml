parameters:
  Seen: {default: 0, persist: soak}
steps:
  - update: SetCountVariable($$Seen)
