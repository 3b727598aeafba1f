description: One record for each pay line of each employee.

source:
  records: Data

steps:
  - flatten: PaySummaries
    as: Pay
