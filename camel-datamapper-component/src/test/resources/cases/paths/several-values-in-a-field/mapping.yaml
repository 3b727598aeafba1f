description: A field never picks one of several values by itself.
steps:
  - map: {Sku: Lines.Sku}
