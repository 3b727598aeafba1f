- beans:
    - name: lines
      type: dev.datamapper.camel.dataformat.DataMapperDataFormat
      properties:
        resourceUri: classpath:mappings/lines.yaml
        outputClass: org.example.Line
    - name: bodies
      type: org.apache.camel.processor.aggregate.StringAggregationStrategy
- from:
    uri: direct:yaml-value
    steps:
      - filter:
          language: {language: datamapper, expression: sum(Line.Amount) > 100}
          steps:
            - setBody:
                language: {language: datamapper, expression: sum(Line.Amount)}
- from:
    uri: direct:yaml-split
    steps:
      - split:
          language: {language: datamapper, expression: "Line[Amount > 100]"}
          streaming: true
          aggregationStrategy: bodies
          steps:
            - setBody:
                language: {language: datamapper, expression: Sku}
- from:
    uri: direct:yaml-resource
    steps:
      - setBody:
          language: {language: datamapper, expression: "resource:classpath:mappings/lines.yaml"}
- from:
    uri: direct:yaml-unmarshal
    steps:
      - unmarshal:
          custom: {ref: lines}
- from:
    uri: direct:yaml-marshal
    steps:
      - marshal:
          custom: {ref: datamapper}
- from:
    uri: direct:yaml-marshal-uri
    steps:
      - to: dataformat:datamapper:marshal?resourceUri=classpath:mappings/lines.yaml
