import { checkKeys, invalid } from '../../internal/src/check.js'
import { columnsOf } from '../../sql/src/database.js'

/** Postgres cuts a name at 63 bytes, and the prefix must leave room for the rest. */
const TABLE = /^(?:([a-z_]\w{0,62})\.)?([a-z_]\w{0,39})$/i

/** Tools that manage an app's tables drop those in its schema that they do not know, and some hosts publish them. */
export const OWN_SCHEMA = 'slidegate'

/** Spare room in a page lets a row change without its index. Compressing a long log would cost more than it saves. */
const STORAGE = 'fillfactor = 70, toast_tuple_target = 8160'

export const COLUMNS = columnsOf({ key: 'text COLLATE "C"', bytes: 'bytea' })

export interface PostgresSchemaOptions {
  /**
   * Begins each table's name. The tables are in the schema `slidegate`, unless this names another, as `'limits.api'` does.
   * @default 'slidegate'
   */
  table?: string | undefined
}

/** The two parts of the option `table`. */
export interface Naming {
  readonly schema: string | undefined
  readonly prefix: string
}

export function readNaming(table: unknown = 'slidegate'): Naming {
  const [, schema, prefix] = (typeof table === 'string' && TABLE.exec(table)) || []
  if (prefix) return { schema, prefix }
  throw invalid(
    'table',
    table,
    "Use up to 40 letters, digits and underscores, as in 'limits' or 'app.limits'",
  )
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`

export const nameOf = ({ schema, prefix }: Naming, table: string): string =>
  `${schema ? `${quoted(schema)}.` : ''}"${prefix}_${table}"`

export const createSchema = (schema: string): string => `CREATE SCHEMA IF NOT EXISTS ${quoted(schema)};\n`

export const createTables = (naming: Naming): string =>
  Object.entries(COLUMNS)
    .map(
      ([table, columns]) =>
        `CREATE TABLE IF NOT EXISTS ${nameOf(naming, table)} (${columns}) WITH (${STORAGE});\n`,
    )
    .join('')

/** The SQL that makes the store's schema and tables, for a migration. It is safe to run again. */
export function postgresSchema(options: PostgresSchemaOptions = {}): string {
  checkKeys('the options of postgresSchema', options, ['table'])
  const { schema = OWN_SCHEMA, prefix } = readNaming(options.table)
  return createSchema(schema) + createTables({ schema, prefix })
}
