description: Enrollments as an X12 834. Its control number is saved once the file has been delivered.

parameters:
  Control:
    default: 1
    persist: carrier-834

source:
  sensitive: [Born]

steps:
  - update: SetVariable($$Control, $$Control + 1)
  - group:
      Employee: Employee
      Last: Last
      First: First
      Born: Born
      Policy: Policy
      Plans:
        rows: {Plan: Plan, Tier: Tier, Start: Start}
  - map:
      Member:
        fields: {INS01: {value: Y}, INS02: {value: '18'}, INS03: {value: '021'}, INS05: {value: A}}
      Subscriber:
        fields: {REF01: {value: 0F}, REF02: Employee}
      # Left out for a member who has no policy.
      Policy:
        fields: {REF01: {value: 1L}, REF02: Policy}
      Name:
        fields: {NM101: {value: IL}, NM102: {value: '1'}, NM103: Last, NM104: First}
      Birth:
        fields: {DMG01: {value: D8}, DMG02: {from: Born, type: date}}
      Coverage:
        each: Plans
        fields:
          Plan:
            fields: {HD01: {value: '021'}, HD03: Plan, HD05: Tier}
          Begins:
            fields: {DTP01: {value: '348'}, DTP02: {value: D8}, DTP03: {from: Start, type: date}}

target:
  format: x12
  newline: lf
  envelope:
    ISA06: {value: ACME}
    ISA08: {value: ALDERHEALTH}
    ISA13: $$Control
    ISA15: {value: T}
    GS01: {value: BE}
    GS08: {value: 005010X220A1}
    ST01: {value: '834'}
    ST03: {value: 005010X220A1}
  header:
    Begin:
      fields:
        BGN01: {value: '00'}
        BGN02: $$Control
        BGN03: today()
        BGN04: {from: now(), format: HHmm}
        BGN08: {value: '2'}
    Sponsor:
      fields: {N101: {value: P5}, N102: {value: Acme}, N103: {value: FI}, N104: {value: '000000001'}}
    Carrier:
      fields: {N101: {value: IN}, N102: {value: Alder Health}, N103: {value: FI}, N104: {value: '000000002'}}
