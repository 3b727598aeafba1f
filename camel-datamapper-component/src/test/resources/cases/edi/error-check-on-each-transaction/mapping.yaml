source:
  checks:
    - each: $document
      that: count(PO1) = CTT.CTT01
steps:
  - map:
      Lines: count(PO1)
target: {format: csv}
