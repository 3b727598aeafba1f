steps: [{filter: Id = '9'}]
target: {format: csv, split: {by: Company, dropKey: true}}
