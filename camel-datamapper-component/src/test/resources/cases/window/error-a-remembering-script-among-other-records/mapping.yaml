steps:
  - window:
      Both:
        fields:
          Seen: {script: "globalThis.seen = (globalThis.seen || '') + record.Key"}
          Line: running(count())
    by: Key
