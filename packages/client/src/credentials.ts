/** `fetch` keeps `Authorization` from another origin on a redirect, but forwards these. */
export const KEY_HEADERS = ['x-api-key', 'api-key', 'x-auth-token']

/** Calls with the same credential are taken to share their quota. */
export function credentialOf(headers: Headers): string {
  return ['authorization', ...KEY_HEADERS].map((name) => headers.get(name)).join('\n')
}
