steps:
  - map:
      At: {from: At, parse: yyyy-MM-dd HH:mm z}
