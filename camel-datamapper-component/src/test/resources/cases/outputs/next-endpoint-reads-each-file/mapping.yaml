target: {format: csv, split: {by: Company, dropKey: true}, trailer: {Count: count()}}
