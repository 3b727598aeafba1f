source: {records: Entry, schema: schema.xsd, validate: true}
steps:
  - map: {Id: '@id', Type: {from: '@xsi:type', default: Entry}, Refund: "@xsi:type = 'Refund'"}
target: {format: csv}
