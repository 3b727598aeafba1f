target:
  format: csv
  split: {by: Company, dropKey: true}
  fileName: "'out/' || upper($key) || '/' || first(Band) || '-' || $key || '.csv'"
