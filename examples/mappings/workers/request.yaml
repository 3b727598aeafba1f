description: Asks for one page of the workers that changed in the window.

source:
  format: none

parameters:
  Updated_From: {from: $headers.UpdatedFrom}
  Updated_Through: {from: $headers.UpdatedThrough}
  Page: {from: $headers.Page}

target:
  template: get-workers.xml
