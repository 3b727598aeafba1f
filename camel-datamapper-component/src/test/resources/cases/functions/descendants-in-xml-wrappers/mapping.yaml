steps:
  - map:
      Wrapped: join(descendants(Order.Parts.Part).@id, ' ')
      Direct: join(descendants(Org.Unit)[Name != 'b'].Name, ' ')
      None: count(descendants(Org.Team))
