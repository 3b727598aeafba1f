steps:
  - map:
      Name: N1.N102
      Id: N1.N104
      Absent: N1.N105
      Street: N3.N301
      More: N3.N302
      References: join(REF.REF02, ' ')
      Qualifier: REF.REF04
      Dock: ZZZ.ZZZ01
      Link: ZZZ.ZZZ02
      Kind: SVC.SVC01
      Plan: HD.HD04
      Claim: CLM.CLM01
      Place: CLM.CLM05
target: {format: csv}
