description: The day to ask for. Its end is saved as the next start only once the whole route has succeeded.

source:
  format: none

parameters:
  Updated_From: {type: date, default: 2024-03-01, persist: workers}

define:
  through(): least(add_to_date($$Updated_From, 'day', 1), today())

steps:
  - update: SetVariable($$Updated_From, through())

headers:
  UpdatedFrom: $$Updated_From
  UpdatedThrough: through()
  Page: 1
