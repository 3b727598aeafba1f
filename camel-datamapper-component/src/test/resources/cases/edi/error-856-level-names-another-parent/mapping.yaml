source:
  structure:
    - BSN
    - Shipment:
        - "HL[HL03 = 'S']"
        - Order:
            - "HL[HL03 = 'O']"
            - PRF
            - Item: ["HL[HL03 in ('I', 'P')]", LIN]
    - CTT
  records: Shipment.Order.Item
steps:
  - map:
      Order: $parent.PRF.PRF01
      Item: LIN.LIN03
target: {format: csv}
