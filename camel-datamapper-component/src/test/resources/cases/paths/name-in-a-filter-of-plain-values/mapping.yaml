description: A name in brackets over plain values does not quietly match nothing.
steps:
  - map:
      Tag: Tags[Pick]
