import { digest } from 'slidegate'
import type { Connection } from './pool.js'
import { COLUMNS, createSchema, createTables, type Naming, nameOf, OWN_SCHEMA, quoted } from './schema.js'
import { lock } from './statements.js'

/** Where a store's tables are, or are to be made, and what else it must know of the database. */
export interface Site extends Naming {
  readonly schema: string
  readonly hasSchema: boolean
  readonly role: string
  readonly isUnicode: boolean
  /** Statements are made before the site is known. This names their tables in full, so the search path does not matter. */
  inFull(text: string): string
}

/**
 * Release 0.3.0 made its tables wherever the search path led, and they are used where they are. If a migration has
 * since made empty ones, the older win. `public` comes last where the app has left it off this connection's path.
 */
const existing = (
  prefix: string,
) => `SELECT nspname::text FROM pg_class AS t JOIN pg_namespace AS n ON n.oid = relnamespace
  WHERE relname = '${prefix}_tallies' AND (nspname = '${OWN_SCHEMA}' OR pg_table_is_visible(t.oid)
    OR nspname = 'public' AND has_table_privilege(t.oid, 'INSERT'))
  ORDER BY nspname = 'public' AND NOT pg_table_is_visible(t.oid), t.oid LIMIT 1`

export async function findSite(connection: Connection, { schema, prefix }: Naming): Promise<Site> {
  const name = schema ? `'${schema}'` : `coalesce((${existing(prefix)}), '${OWN_SCHEMA}')`
  const [[row = {}] = []] = await connection.send(`SELECT name, current_user::text AS role,
    (SELECT count(*) FROM pg_namespace WHERE nspname = name) AS schemas, current_setting('server_encoding') AS encoding
    FROM (SELECT ${name}::text AS name) AS site`)
  const found = String(row.name)
  return {
    schema: found,
    prefix,
    hasSchema: Number(row.schemas) > 0,
    role: String(row.role),
    isUnicode: row.encoding === 'UTF8',
    inFull: (text) =>
      schema ? text : text.replaceAll(` "${prefix}_`, () => ` ${quoted(found)}."${prefix}_`),
  }
}

/**
 * Two sessions that make one table at once can both pass `IF NOT EXISTS`, so they take turns. Asking for a schema takes
 * a right on the database even if the schema is there.
 */
export async function makeTables(connection: Connection, site: Site): Promise<void> {
  const schema = site.hasSchema ? '' : createSchema(site.schema)
  await connection.send(`${lock([digest('schema')])};\n${schema}${createTables(site)}`)
}

/** What to do about an error that says that the role may not. */
export function remedyFor(error: { routine?: string }, site: Site, { schema, prefix }: Naming): string {
  const tables = Object.keys(COLUMNS).map((table) => nameOf(site, table))
  const role = quoted(site.role)
  if (error.routine === 'ExecWithCheckOptions')
    return `row security is on, so for each of ${tables.join(', ')}, run: CREATE POLICY slidegate ON <table> TO ${role} USING (true)`
  const table = schema ? `${schema}.${prefix}` : prefix
  const options = table === 'slidegate' ? '' : ` with { table: '${table}' }`
  return (
    `as a role that may, run the SQL of postgresSchema()${options}, and then grant this one the tables: ` +
    `GRANT USAGE ON SCHEMA ${quoted(site.schema)} TO ${role}; GRANT SELECT, INSERT, UPDATE, DELETE ON ${tables.join(', ')} TO ${role}`
  )
}
