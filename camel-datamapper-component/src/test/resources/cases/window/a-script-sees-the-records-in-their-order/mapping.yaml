steps:
  - window:
      Seen: {script: "globalThis.seen = (globalThis.seen || '') + record.Key"}
      Line: running(count())
    by: Key
target: {format: csv}
