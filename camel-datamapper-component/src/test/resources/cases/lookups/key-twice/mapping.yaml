description: Two rows with one key are never settled by picking one.
lookups:
  sites: {from: $document.Sites, key: Id}
source:
  records: Staff
steps:
  - map:
      Site: lookup('sites', Site).City
