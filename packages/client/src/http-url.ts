/** Undefined for text that is no URL, or one of another scheme. */
export function parseHttpUrl(text: string | URL, base?: URL): URL | undefined {
  try {
    const url = new URL(text, base)
    return url.protocol === 'https:' || url.protocol === 'http:' ? url : undefined
  } catch {
    return undefined
  }
}
