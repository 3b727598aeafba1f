source: {format: json, records: Data}
steps:
  - use: chain-json/1.yaml
  - use: chain-json/2.yaml
  - use: chain-json/3.yaml
