"""The API's description, in OpenAPI and AsyncAPI."""
