zone: Asia/Kolkata
steps:
  - sort: At
target: {format: csv}
