steps:
  - set:
      OrderDate: date(`Order Date`)
target:
  format: xml
  namespaces: {'': 'urn:orders'}
