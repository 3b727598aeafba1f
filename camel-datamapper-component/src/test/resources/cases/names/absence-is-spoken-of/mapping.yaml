steps:
  - filter: not Cancelled and (Limit is null or Amt < Limit)
  - set: {Units: sum(Returns.Qty)}
  - group:
      Team: {from: Team, default: none}
      Bonus: sum(if(Bonus is null, 0, Bonus))
      Urgent: any(Urgent)
      Staff:
        rows: {Middle: Middle}
