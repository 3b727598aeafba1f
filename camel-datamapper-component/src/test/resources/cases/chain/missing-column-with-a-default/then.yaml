steps:
  - map: {Id: Id, Town: {from: Town, default: none}}
