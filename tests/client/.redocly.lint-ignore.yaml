# These routes take no input and no key, so they have no 4xx to document.
../../openapi/openapi.json:
  operation-4xx-response:
    - "#/paths/~1healthz/get/responses"
    - "#/paths/~1metrics/get/responses"
    - "#/paths/~1openapi.json/get/responses"
    - "#/paths/~1readyz/get/responses"
