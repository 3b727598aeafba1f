steps:
  - map: {Id: Id, Town: Twon}
