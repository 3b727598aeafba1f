source: {schema: schema.json, validate: true, sensitive: [Pin]}
