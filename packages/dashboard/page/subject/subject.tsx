import { PARTS, type Part, type Who } from '../../src/protocol.js'
import { useRead } from '../calls.js'
import { ControlTable } from '../control-table.js'
import { banForm } from '../forms/ban.js'
import { type Explained, Heading, Loaded, Off, ruleWithId, type ScreenProps } from '../parts.js'
import { linkTo, toQuery, whoIn } from '../place.js'
import { PART_NAMES, printable, whoText } from '../wording.js'
import { Gaps, Verdict } from './notices.js'
import { Refusals } from './refusals.js'
import { Standing } from './standing.js'

type Props = ScreenProps & { who: Who }

/** An id that is not found is often of the other kind. */
const OTHER_KIND: { [part in Part]?: Part } = { caller: 'pool', pool: 'caller' }

export function Subject(props: ScreenProps) {
  const who = whoIn(props.parameters)
  // The key makes sure that one subject's figures never stand under another's name.
  return <OneSubject key={toQuery(who)} {...props} who={who} />
}

function OneSubject(props: Props) {
  const { about, ask, who } = props
  const reading = useRead('subject', who)
  const parts = PARTS.filter((part) => who[part])
  const part = parts.length === 1 ? parts[0] : undefined
  const other = part && reading.error && !reading.data && about.store !== 'down' && OTHER_KIND[part]
  return (
    <>
      <Heading title={part ? printable(who[part] ?? '') : whoText(who)} detail={part && PART_NAMES[part]}>
        {ask && about.controls && part && part !== 'key' && reading.data && (
          <button type="button" class="bad" onClick={() => ask(banForm(about, who))}>
            Ban
          </button>
        )}
      </Heading>
      <Loaded reading={reading}>{(explained) => <Explanation {...props} explained={explained} />}</Loaded>
      {part && other && (
        <p>
          <a href={linkTo('subject', { [other]: who[part] })}>Look this id up as a {other}</a>
        </p>
      )}
    </>
  )
}

function Explanation({ about, ask, who, explained }: Props & { explained: Explained }) {
  const { standings, overrides, refusals } = explained
  const lacksLookup = (who.caller || who.pool) && standings.some(({ id }) => !ruleWithId(about, id)?.lookup)
  return (
    <>
      <Verdict {...{ about, explained, who, ask }} />
      <Gaps {...{ about, explained }} />
      <section class="card">
        <h2>Limits</h2>
        <ul>
          {standings.map((standing) => {
            const rule = ruleWithId(about, standing.id)
            const earlier = overrides.find(({ effect }) => effect?.id === standing.id)?.effect
            return rule && <Standing key={rule.id} {...{ about, rule, standing, earlier, who, ask }} />
          })}
        </ul>
        {standings.length === 0 && <p class="empty">There is no limit to show.</p>}
        {lacksLookup && (
          <p class="soft">
            Without the option <code>lookup</code>, plans and callers' own limits are unknown here, so a limit
            above may be only the rule's usual one.
          </p>
        )}
        {ask && !about.controls && <Off option="controls">Raising and banning are off.</Off>}
      </section>
      {overrides.length > 0 && (
        <section class="card">
          <h2>Overrides</h2>
          <ControlTable about={about} entries={overrides} ask={ask} knownKey={who.key} />
        </section>
      )}
      <section class="card">
        <h2>Recent refusals</h2>
        <Refusals {...{ about, refusals, who }} />
      </section>
    </>
  )
}
