source:
  records: Order.@id
