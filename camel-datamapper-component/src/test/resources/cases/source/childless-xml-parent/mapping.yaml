description: An XML parent without child elements has no records.
source:
  records: Data.Employee
