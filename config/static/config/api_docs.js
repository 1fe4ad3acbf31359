// Sends no cookie, so that trying a route here works as it does for an app: by its token.
SwaggerUIBundle({
  url: "/api/v1/schema",
  dom_id: "#api",
  validatorUrl: null,
  requestInterceptor: (request) => ({ ...request, credentials: "omit" }),
});
