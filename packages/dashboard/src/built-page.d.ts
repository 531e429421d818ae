/** The files of ../page as one document. scripts/built-page.mjs makes this module. */
export const page: {
  html: string
  /** As a Content-Security-Policy names the document's one script and one style sheet. */
  scriptHash: string
  styleHash: string
}
