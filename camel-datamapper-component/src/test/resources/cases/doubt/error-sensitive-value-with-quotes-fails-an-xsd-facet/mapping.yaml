source: {schema: schema.xsd, validate: true, sensitive: [Pin]}
