source: {locale: de-DE}
steps:
  - map: {Amount: Betrag}
target: {format: csv}
