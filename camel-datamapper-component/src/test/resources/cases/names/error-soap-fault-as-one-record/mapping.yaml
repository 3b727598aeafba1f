steps:
  - flatten: Body.Response.Worker
    keepEmpty: true
