steps:
  - map: {Id: OrderId, Net: NetAmount}
