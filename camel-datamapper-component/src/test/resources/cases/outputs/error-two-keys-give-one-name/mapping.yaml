target: {format: csv, split: {by: Company}}
