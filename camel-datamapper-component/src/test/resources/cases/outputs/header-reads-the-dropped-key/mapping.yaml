target: {format: csv, split: {by: Company, dropKey: true}, header: {Company: first(Company), Key: upper($key), Total: sum(Amount)}}
