target:
  records: Items
  trailer: {Bonus: sum(Bonus)}
