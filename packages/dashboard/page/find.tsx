import { useEffect } from 'preact/hooks'
import { type Result, useRead } from './calls.js'
import { ControlTable } from './control-table.js'
import { banForm } from './forms/ban.js'
import { Failures, Heading, Loaded, type ScreenProps, SubjectName } from './parts.js'
import { linkTo, toQuery } from './place.js'
import { headlineOf } from './subject/verdict.js'
import { counted, idText, NOT_SEEN } from './wording.js'

export function Find(props: ScreenProps) {
  // The key makes sure that one search's results never stand under another's text.
  return <OneSearch key={props.parameters.text} {...props} />
}

/** The subject to go straight to: the one that is on record, or an address that is not. */
function onlyOne({ range, matches, unseen, failures }: Result<'find'>) {
  if (failures.length > 0 || matches.length > 1) return undefined
  return matches[0]?.who ?? (range ? unseen[0] : undefined)
}

function OneSearch(props: ScreenProps) {
  const { about, parameters } = props
  const text = parameters.text ?? ''
  const reading = useRead('find', { text }, { isOnce: true })
  const only = reading.data && onlyOne(reading.data)
  useEffect(() => {
    if (only) location.replace(linkTo('subject', only))
  }, [only])

  const range =
    reading.data?.range?.includes('/') && reading.data.matches.length === 0 ? reading.data.range : undefined
  if (range && !only) return <Range {...props} range={range} />
  return (
    <>
      <Heading title={idText(text)} detail="Search" />
      <Loaded reading={reading}>
        {({ matches, unseen, failures }) => (
          <>
            <Failures failures={failures} />
            <section class="card">
              <h2>
                {matches.length > 0
                  ? 'On record'
                  : `${NOT_SEEN}${failures.length > 0 ? ', as far as could be checked' : ''}`}
              </h2>
              {matches.length === 0 && (
                <p>Check its spelling. Case counts, and a count is gone once its window has passed.</p>
              )}
              <ul>
                {matches.map(({ who, verdict }) => (
                  <li key={toQuery(who)} class="match">
                    <SubjectName who={who} /> <span>{headlineOf(about, verdict)}</span>
                  </li>
                ))}
              </ul>
              {matches.length === 0 && unseen.length > 0 && (
                <p class="match soft">
                  Open it all the same:
                  {unseen.map((who) => (
                    <SubjectName key={toQuery(who)} who={who} />
                  ))}
                </p>
              )}
            </section>
          </>
        )}
      </Loaded>
    </>
  )
}

/** A range has no counts of its own, only the entries that overlap it. */
function Range({ about, ask, range }: ScreenProps & { range: string }) {
  const reading = useRead('controls', about.controls ? { search: range } : undefined)
  return (
    <>
      <Heading title={range} detail="Range. Counts are kept for each address, so look one up to see those.">
        {ask && about.controls && (
          <button type="button" class="bad" onClick={() => ask(banForm({ ip: range }))}>
            Ban
          </button>
        )}
      </Heading>
      {about.controls && (
        <section class="card">
          <h2>Bans and overrides that overlap it</h2>
          <Loaded reading={reading}>
            {({ entries, found, failures }) => (
              <>
                <Failures failures={failures} />
                {found === 0 ? (
                  <p class="empty">There are none.</p>
                ) : (
                  <ControlTable {...{ about, entries, ask }} />
                )}
                {found > entries.length && (
                  <a href={linkTo('controls', { search: range })}>See all {counted(found, 'result')}</a>
                )}
              </>
            )}
          </Loaded>
        </section>
      )}
    </>
  )
}
