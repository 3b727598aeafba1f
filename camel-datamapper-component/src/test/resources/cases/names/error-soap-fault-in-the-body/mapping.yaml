source: {records: Body, allowEmpty: true}
steps:
  - flatten: Response.Worker
