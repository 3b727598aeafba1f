source:
  records: item
  namespaces: {a: 'urn:a', b: 'urn:b'}
steps:
  - flatten: link
    as: Link
  - set:
      title: upper(title[0])
