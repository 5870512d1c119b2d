// The site's API, typed from its OpenAPI schema.
import createClient from "openapi-fetch";
import { Unreachable } from "../faults/kinds";
import type { paths } from "./schema";

export const api = createClient<paths>();

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];

api.use({
  onRequest({ request }) {
    const token = csrfToken();
    if (token) request.headers.set("X-CSRFToken", token);
  },
  // Only `fetch` itself gets here.
  onError: ({ request, error }) => new Unreachable(`${request.url}: ${error}`),
  async onResponse({ request, response }) {
    // The line may also drop half-way through the answer.
    await response
      .clone()
      .arrayBuffer()
      .catch((error) => Promise.reject(new Unreachable(`${request.url}: ${error}`)));
  },
});
