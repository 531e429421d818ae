/** What every command that acts on a running app takes. */
export interface OperationFlags {
  config: string
  json?: boolean
}

/** What `ban`, `override` and `limit` take. */
export interface ChangeFlags extends OperationFlags {
  for?: string
  note?: string
}
