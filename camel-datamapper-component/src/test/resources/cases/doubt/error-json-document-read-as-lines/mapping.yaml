source: {format: jsonl}
