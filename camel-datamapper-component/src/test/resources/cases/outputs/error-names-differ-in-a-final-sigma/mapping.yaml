target: {format: csv, split: {by: K}}
