description: The records past a limit are still read, so a cut-off file does not pass.
steps:
  - limit: 1
