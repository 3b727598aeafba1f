source:
  columns: {Id: 4, Name: 8}
