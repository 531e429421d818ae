import { useEffect, useState } from 'preact/hooks'
import { PAGE_SIZE } from '../src/protocol.js'
import { useRead } from './calls.js'
import { ControlTable } from './control-table.js'
import { banForm } from './forms/ban.js'
import { overrideForm } from './forms/override.js'
import { Failures, Heading, Loaded, Off, type ScreenProps } from './parts.js'
import { linkTo } from './place.js'
import { counted, figure, listed } from './wording.js'

const TYPING_MS = 200

export function Controls({ about, parameters, ask }: ScreenProps) {
  const [search, setSearch] = useState(parameters.search ?? '')
  const reading = useRead(
    'controls',
    about.controls ? { search: parameters.search, page: parameters.page } : undefined,
  )
  const { data } = reading

  // The address follows the typing after a pause, and the field follows the address when a link changes that.
  useEffect(() => {
    if (search === (parameters.search ?? '')) return
    const timer = setTimeout(() => location.replace(linkTo('controls', { search })), TYPING_MS)
    return () => clearTimeout(timer)
  }, [search, parameters.search])
  useEffect(() => {
    if (document.activeElement?.className !== 'filter') setSearch(parameters.search ?? '')
  }, [parameters.search])

  return (
    <>
      <Heading
        title="Bans and overrides"
        detail={
          data &&
          `${listed([counted(data.bans, 'ban'), counted(data.overrides, 'override'), ...(data.limits > 0 ? [counted(data.limits, 'changed limit')] : [])])}, the soonest to end first.`
        }
      >
        {ask && about.controls && (
          <>
            <button type="button" onClick={() => ask(overrideForm(about))}>
              Add an override
            </button>
            <button type="button" onClick={() => ask(banForm())}>
              Add a ban
            </button>
          </>
        )}
      </Heading>
      <section class="card">
        {!about.controls && <Off option="controls">Bans and overrides are off.</Off>}
        {about.controls && (
          <>
            <div class="row">
              <input
                class="filter"
                type="search"
                aria-label="Search the list"
                placeholder="Subject, rule or note"
                value={search}
                onInput={({ currentTarget }) => setSearch(currentTarget.value)}
              />
              {data && data.found > 0 && <Pages {...data} search={parameters.search} />}
            </div>
            <Failures failures={data?.failures ?? []} />
            <Loaded reading={reading}>
              {({ entries, bans, overrides, limits, failures }) =>
                entries.length > 0 ? (
                  <ControlTable about={about} entries={entries} ask={ask} />
                ) : (
                  <p class="empty">
                    {bans + overrides + limits > 0
                      ? 'Nothing matches this search.'
                      : `There are no bans or overrides${failures.length > 0 ? ' on the stores that answer' : ''}.`}
                  </p>
                )
              }
            </Loaded>
          </>
        )}
      </section>
    </>
  )
}

function Pages({ page, found, search }: { page: number; found: number; search: string | undefined }) {
  const end = Math.min(found, page * PAGE_SIZE)
  const turn = (by: number) => location.assign(linkTo('controls', { search, page: `${page + by}` }))
  return (
    <div class="actions">
      <output class="soft">
        {figure((page - 1) * PAGE_SIZE + 1)} to {figure(end)} of {figure(found)}
      </output>
      {found > PAGE_SIZE && (
        <>
          <button type="button" disabled={page === 1} onClick={() => turn(-1)}>
            Previous
          </button>
          <button type="button" disabled={end === found} onClick={() => turn(1)}>
            Next
          </button>
        </>
      )}
    </div>
  )
}
