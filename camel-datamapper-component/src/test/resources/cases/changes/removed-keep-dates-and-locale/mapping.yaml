source: {locale: de-DE, format: csv}
steps:
  - set: {Hired: {from: Hired, parse: dd.MM.yyyy}}
  - changes: Id
    persist: carrier
  - map: {Id: Id, Pay: Pay * 2, Next: "add_to_date(Hired, 'day', 1)", Change: Change}
target: {format: csv}
