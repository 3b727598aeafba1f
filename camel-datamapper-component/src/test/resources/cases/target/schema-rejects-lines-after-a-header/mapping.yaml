source: {sensitive: [Name]}
target: {format: jsonl, header: {Kind: {value: H}}, schema: out.schema.json}
