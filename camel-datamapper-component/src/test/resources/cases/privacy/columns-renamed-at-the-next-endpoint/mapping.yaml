source: {sensitive: [Name]}
steps:
  - map:
      Name: {value: Name, width: 6}
      Pay: {value: Pay, width: 3}
target: {format: fixed}
