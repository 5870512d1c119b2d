// The site's API, typed from its OpenAPI schema.
import createClient from "openapi-fetch";
import type { paths } from "./schema";

export const api = createClient<paths>();

api.use({
  onRequest({ request }) {
    const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
    if (token) request.headers.set("X-CSRFToken", token);
  },
});
