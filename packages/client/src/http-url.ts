/** Undefined for text that is no URL, or one of another scheme. */
export function parseHttpUrl(text: string | URL, base?: URL): URL | undefined {
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined
  return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : undefined
}
