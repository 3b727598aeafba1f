description: The source's locale reads the source's text, and neither literals nor parameters nor headers.
source: {locale: de-DE}
parameters:
  Rate: '1.500'
steps:
  - map:
      Source: number(trim(Amount))
      Joined: number(Amount || '')
      Literal: number('1.500')
      Parameter: number($$Rate)
      Header: number($headers.rate)
      Default: {from: Missing, default: '1.500', type: decimal}
