steps: [{changes: Id, persist: delta}]
target: {split: {by: Carrier, dropKey: true}, schema: out.schema.json}
