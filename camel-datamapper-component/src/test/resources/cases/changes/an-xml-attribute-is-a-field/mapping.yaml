source: {records: E}
steps:
  - changes: "@id"
    persist: carrier
  - map: {Id: "@id", Change: Change}
target: {format: csv}
