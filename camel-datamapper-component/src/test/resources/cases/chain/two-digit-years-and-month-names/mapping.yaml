source: {locale: de-DE, firstYear: 1900}
steps:
  - map: {Born: Geboren}
