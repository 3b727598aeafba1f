- route:
    id: orders
    from:
      uri: file:inbox
      steps:
        - kamelet:
            name: datamapper-action
            parameters:
              mapping: file:mappings/new-orders.yaml
              parameter.Currency: EUR
        - to: file:outbox?fileName=${file:name.noext}.json
        - log: ${exchangeProperty.CamelDataMapperReport}
