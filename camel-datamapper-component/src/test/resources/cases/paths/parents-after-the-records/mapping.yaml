description: Each record sees the elements that hold it, also their fields that come later.
source:
  records: Files.Batches.Entries
steps:
  - sort: Id desc
  - map:
      Id: Id
      Batch: $parent.No
      File: $parent.$parent.Name
      Run: $parent.$parent.$parent.Run
      Inside:
        each: Tags
        from: $parent.$parent.No || $this
