source:
  nulls: ['*****']
  columns:
    Punched: {width: 5, impliedDecimals: 2, sign: overpunch}
    Behind: {width: 5, impliedDecimals: 3, sign: trailing}
    Front: {width: 5, impliedDecimals: 1}
    Point: {width: 6, sign: trailing}
