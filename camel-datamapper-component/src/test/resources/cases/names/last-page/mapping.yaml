source: {records: Rows}
parameters:
  Next: {default: a, persist: pages}
steps:
  - update: SetVariable($$Next, $document.next)
headers: {next: $document.next}
