steps:
  - map: {Why: Body.Fault.Reason.Text, Id: Body.Response.Id}
