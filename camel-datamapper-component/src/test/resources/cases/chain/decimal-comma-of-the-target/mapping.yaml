steps:
  - map: {Amount: number(Amount)}
target: {format: csv, locale: de-DE, separator: ';'}
