# input: deep-json
source: {format: json, records: Data}
steps:
  - map:
      Level: Part.Part.Level
      Employee: Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.Part.XRefCode
      Rest: Part.Part.Part.Part.Part.Part.Part.Part.Part.Part
