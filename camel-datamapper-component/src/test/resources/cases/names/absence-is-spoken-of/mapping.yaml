steps:
  - filter: not Cancelled and (Limit is null or Amt < Limit)
  - set: {Units: {from: sum(Returns.Qty), default: 0}}
  - group:
      Team: {from: Team, default: none}
      Bonus: sum(if(Bonus is null, 0, Bonus))
      Urgent: any(Urgent)
      Staff:
        rows: {Middle: Middle}
