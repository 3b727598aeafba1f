zone: Asia/Kolkata
parameters:
  Since: {type: datetime, default: 2026-07-01 10:00 IST}
steps:
  - filter: At > $$Since
target: {format: csv}
