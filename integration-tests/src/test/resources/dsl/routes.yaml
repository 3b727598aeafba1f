- route:
    from:
      uri: direct:sales
      steps:
        - to:
            uri: datamapper
            parameters:
              resourceUri: "{{mapping}}"
              targetFormat: "{{format}}"
              parameter.Region: "{{region}}"
              rejectTo: "{{rejects}}"
