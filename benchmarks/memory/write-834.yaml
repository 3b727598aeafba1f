steps:
  - map:
      Member:
        fields: {INS01: {value: Y}, INS02: {value: '18'}, INS03: {value: '021'}, INS04: {value: '28'}, INS05: {value: A}}
      Subscriber: {fields: {REF01: {value: 0F}, REF02: Id}}
      Name: {fields: {NM101: {value: IL}, NM102: {value: '1'}, NM103: Last, NM104: First}}
      Address: {fields: {N301: Street}}
      Plan: {fields: {HD01: {value: '021'}, HD03: Plan}}
      Begins: {fields: {DTP01: {value: '348'}, DTP02: {value: D8}, DTP03: {from: Start, type: date}}}
target:
  format: x12
  envelope:
    ISA06: {value: ACME}
    ISA08: {value: CARRIER}
    ISA09: {value: '260301'}
    ISA10: {value: '0830'}
    ISA13: {value: 42}
    GS01: {value: BE}
    GS04: {value: '20260301'}
    GS05: {value: '0830'}
    GS08: {value: 005010X220A1}
    ST01: {value: '834'}
  header:
    Begin: {fields: {BGN01: {value: '00'}, BGN02: {value: B7}}}
