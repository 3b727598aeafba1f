# input: employees-json
source: {format: json, records: Data}
