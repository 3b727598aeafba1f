description: The enrollments that changed since the last delivery, with each member's details, in a file for each carrier.

inputs:
  people:
    resource: people.csv
    sensitive: [Born]

steps:
  - join: people
    by: {Employee: Id}
    as: Person
    required: true
  - map:
      Carrier: Carrier
      Member: Employee
      Name: Person.Name
      Born: {from: Person.Born, type: date}
      Plan: Plan
      Tier: Tier
      Premium: {from: Premium, scale: 2}
  # With the carrier in the key, a member who moves is removed at the old one and added at the new.
  - changes: [Carrier, Member, Plan]
    persist: carriers
    as: Action

target:
  format: csv
  split: {by: Carrier, dropKey: true}
  fileName: "$key || '/' || $headers.CamelFileNameOnly"
  trailer:
    Kind: {value: END}
    Count: count()
