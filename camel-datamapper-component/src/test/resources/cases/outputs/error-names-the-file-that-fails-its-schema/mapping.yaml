target: {split: {by: Company}, schema: out.schema.json}
