steps:
  - map:
      Id: {fields: {REF01: {value: 0F}, REF02: Id}}
      Name: {fields: {NM101: {value: IL}, NM103: Last}}
target:
  format: x12
  newline: lf
  envelope:
    ISA06: {value: ACME}
    ISA08: {value: CARRIER}
    ISA09: {value: '2026-03-01T08:30:00', type: datetime}
    ISA13: {value: 42}
    GS01: {value: BE}
    GS04: {value: '2026-03-01', type: date}
    GS05: {value: 830}
    GS08: {value: '005010'}
    ST01: {value: '834'}
  trailer:
    Total: {fields: {CTT01: count()}}
