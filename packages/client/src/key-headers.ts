/** `fetch` keeps `Authorization` from another origin on a redirect, but forwards these. */
export const KEY_HEADERS = ['x-api-key', 'api-key', 'x-auth-token']
