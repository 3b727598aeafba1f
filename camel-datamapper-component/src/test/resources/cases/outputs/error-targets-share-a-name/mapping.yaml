targets:
  a: {fileName: "'b.json'"}
  b: {}
