- from:
    uri: direct:yaml-kamelet
    steps:
      - to:
          uri: kamelet:datamapper-action
          parameters:
            mapping: mappings/only-new.yaml
            stateKey: yaml
