target: {format: jsonl, split: {maxRecords: 2}, header: {Part: $part, Count: count()}}
steps: [{map: {Id: Id}}]
