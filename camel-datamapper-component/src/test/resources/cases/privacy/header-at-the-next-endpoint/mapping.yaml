source: {sensitive: Ssn}
steps:
  - map: {Who: Ssn, Pay: Pay}
headers: {Latest: last(Who)}
