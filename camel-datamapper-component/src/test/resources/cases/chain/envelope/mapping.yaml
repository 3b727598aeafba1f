target:
  records: Data.Rows
  header: {Sender: {value: HR}}
