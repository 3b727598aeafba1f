source: {records: Body.GetResponse.Orders.Order}
