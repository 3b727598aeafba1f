inputs:
  staff: {from: $body}
steps:
  - {join: staff, by: {Boss: Id}, as: Manager}
  - {join: staff, by: {Manager.Boss: Id}, as: Director}
  - map: {Name: Name, Manager: Manager.Name, Director: Director.Name}
target: {format: csv}
