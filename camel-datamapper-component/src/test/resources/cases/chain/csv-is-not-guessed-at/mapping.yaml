target:
  format: csv
  separator: '|'
  header: {Kind: {value: H}}
  trailer: {Kind: {value: T}, N: count()}
