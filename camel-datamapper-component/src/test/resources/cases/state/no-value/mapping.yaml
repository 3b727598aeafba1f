description: A parameter without a value from anywhere fails the run.
parameters:
  Page: {from: $headers.page}
