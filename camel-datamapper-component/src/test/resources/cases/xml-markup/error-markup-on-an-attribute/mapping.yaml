steps:
  - map:
      '@id': {from: A, cdata: true}
      B: {fields: {C: A}, cdata: true}
target: {format: xml}
