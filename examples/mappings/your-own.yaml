# `examples/run --watch` runs this on files put straight into examples/target/inbox.
# It turns any of them into JSON. Add steps: an edit applies to the next file.

target:
  pretty: true
