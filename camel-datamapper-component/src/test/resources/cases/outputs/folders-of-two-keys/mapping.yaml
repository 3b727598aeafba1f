target:
  format: csv
  split: {by: [Region, Company], dropKey: true}
  fileName: "$key[0] || '/' || $key[1] || '-' || count() || '.csv'"
