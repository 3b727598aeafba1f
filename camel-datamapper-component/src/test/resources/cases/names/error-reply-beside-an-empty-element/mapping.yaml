source: {records: Orders.Order}
