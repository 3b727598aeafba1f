apiVersion: camel.apache.org/v1
kind: Kamelet
metadata:
  name: datamapper-action
  annotations:
    camel.apache.org/kamelet.support.level: Stable
    camel.apache.org/catalog.version: "${project.version}"
    camel.apache.org/provider: camel-datamapper
    camel.apache.org/kamelet.group: Actions
    camel.apache.org/kamelet.namespace: Transformation
  labels:
    camel.apache.org/kamelet.type: action
spec:
  definition:
    title: Data Mapper Action
    description: >-
      Runs a YAML mapping over the message body. It takes every option of the datamapper endpoint,
      and a value for a parameter of the mapping as parameter.Name.
    type: object
    required:
      - mapping
    properties:
      mapping:
        title: Mapping
        description: "The mapping file. It can start with classpath: (the default), file:, ref:, bean: or http:."
        type: string
        example: file:mappings/orders.yaml
      sourceFormat:
        title: Source format
        description: Overrides the mapping's source format.
        type: string
        example: csv
      targetFormat:
        title: Target format
        description: Overrides the mapping's target format.
        type: string
        example: json
      output:
        title: Output
        description: The form of the outgoing body. By default it is bytes in the target format.
        type: string
        enum: [bytes, objects, iterable]
      outputClass:
        title: Output class
        description: With output objects or iterable, a class to bind each record to.
        type: string
      rejectTo:
        title: Reject to
        description: An endpoint for records with errors. Without it, the first such record fails the exchange.
        type: string
        example: file:rejects
      maxRejects:
        title: Most rejects
        description: A count or a percentage of rejects past which the exchange fails.
        type: string
      stateKey:
        title: State key
        description: A Simple expression that keeps separate saved parameters for each vendor or tenant.
        type: string
      contentCache:
        title: Content cache
        description: With false, each message picks up an edited mapping.
        type: boolean
  dependencies:
    - camel:kamelet
    - mvn:${project.groupId}:${project.artifactId}:${project.version}
  template:
    from:
      uri: kamelet:source
      steps:
        # kameletRoute makes the endpoint take this Kamelet's other properties as its options.
        - to: "datamapper:{{mapping}}?kameletRoute={{routeId}}"
