source: {records: Item}
steps:
  - drop: Note.Pin
