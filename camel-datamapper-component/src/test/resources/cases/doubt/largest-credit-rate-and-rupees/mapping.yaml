steps:
  - group: {Credit: max(Credit), Rate: max(Rate), Least: min(Rate), Price: max(Price), Total: sum(Price), Body: max(Body), Flat: max(Flat)}
