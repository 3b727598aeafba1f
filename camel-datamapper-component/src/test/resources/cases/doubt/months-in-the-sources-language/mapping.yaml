source: {locale: de-DE}
steps:
  - filter: Monat >= 'März'
  - sort: Monat
target: {format: csv}
