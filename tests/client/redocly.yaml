extends:
  - recommended-strict
rules:
  # The example of /v1/verify has a `token` and a `report`, which its schema allows but does not name.
  no-invalid-media-type-examples: warn
telemetry: "off"
