# input: employees-xml
source: {format: xml, records: Employee}
target: {format: xml, root: Export, records: Employee}
