steps:
  - map: {Codes: list(DMG.DMG05), Kinds: list(DMG.DMG05_2), First: SVC.SVC01_1, Second: svc.svc01_2, Empty: DMG.DMG04}
target: {format: jsonl}
