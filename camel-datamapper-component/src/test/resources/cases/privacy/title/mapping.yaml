source: {sensitive: Account}
steps:
  - map: {Own: title('Account'), Day: Day, Pay: Pay}
  - set: {Pay: number(Pay)}
