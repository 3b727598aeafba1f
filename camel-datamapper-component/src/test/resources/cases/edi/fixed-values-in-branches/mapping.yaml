steps:
  - map:
      Id: {fields: {REF01: {value: 0F}, REF02: Id}}
      Extra:
        when:
          - if: Id = 'E1'
            fields: {N101: {value: A}, N102: Last}
          - fields: {N101: {value: B}, N102: Last}
target:
  format: x12
  newline: lf
  envelope:
    ISA06: {value: ACME}
    ISA08: {value: CARRIER}
    ISA09: {value: '260301'}
    ISA10: {value: '0830'}
    ISA13: {value: 42}
    GS01: {value: BE}
    GS04: {value: '20260301'}
    GS05: {value: '0830'}
    GS08: {value: '005010'}
    ST01: {value: '834'}
