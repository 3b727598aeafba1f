description: One page of workers as CSV, with its file name and the next page to ask for.

source:
  records: Body.Get_Workers_Response.Response_Data.Worker

define:
  pages(): $document.Body.Get_Workers_Response.Response_Results.Total_Pages

steps:
  - map:
      Id: Worker_Reference.ID[@type = 'Employee_ID']
      FirstName: Worker_Data.Name_Data.First_Name
      LastName: Worker_Data.Name_Data.Last_Name
      Hired: {from: Worker_Data.Employment_Data.Hire_Date, type: date}
      Active: {from: Worker_Data.Employment_Data.Active, type: boolean}

target:
  format: csv

headers:
  CamelFileName: concat('workers-', $headers.UpdatedFrom, '-page-', $headers.Page, '.csv')
  Page: if($headers.Page < pages(), $headers.Page + 1)
