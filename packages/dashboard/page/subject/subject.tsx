import { PARTS, type Who } from '../../src/protocol.js'
import { useRead } from '../calls.js'
import { ControlTable } from '../control-table.js'
import { banForm } from '../forms/ban.js'
import { type Explained, Heading, Loaded, Off, ruleWithId, type ScreenProps } from '../parts.js'
import { linkTo, toQuery, whoIn } from '../place.js'
import { idText, PART_NAMES, whoText } from '../wording.js'
import { Gaps } from './gaps.js'
import { Refusals } from './refusals.js'
import { Standing } from './standing.js'
import { Verdict } from './verdict.js'

type Props = ScreenProps & { who: Who }

export function Subject(props: ScreenProps) {
  const who = whoIn(props.parameters)
  // The key makes sure that one subject's figures never stand under another's name.
  return <OneSubject key={toQuery(who)} {...props} who={who} />
}

function OneSubject(props: Props) {
  const { about, ask, who: asked } = props
  const reading = useRead('subject', asked)
  const who = reading.data?.who ?? asked
  const parts = PARTS.filter((part) => who[part])
  const part = parts.length === 1 ? parts[0] : undefined
  const alias = asked.caller !== who.caller ? `, which lookup gave for ${idText(asked.caller ?? '')}` : ''
  const isUnknown = reading.data ? !reading.data.seen : reading.error && about.store !== 'down'
  return (
    <>
      <Heading
        title={part ? idText(who[part] ?? '') : whoText(who)}
        detail={part && PART_NAMES[part] + alias}
      >
        {ask && about.controls && part && part !== 'key' && reading.data && (
          <button type="button" class="bad" onClick={() => ask(banForm(who))}>
            Ban
          </button>
        )}
      </Heading>
      <Loaded reading={reading}>
        {(explained) => (
          <>
            {!reading.error && <Verdict {...{ about, explained, ask }} />}
            <Explanation {...props} who={who} explained={explained} />
          </>
        )}
      </Loaded>
      {part && part !== 'ip' && isUnknown && (
        <p>
          <a href={linkTo('find', { text: who[part] })}>Search for this id among all kinds of subject</a>
        </p>
      )}
    </>
  )
}

function Explanation({ about, ask, who, explained }: Props & { explained: Explained }) {
  const { standings, overrides } = explained
  return (
    <>
      <Gaps {...{ about, explained }} />
      <section class="card">
        <h2>Limits</h2>
        <ul>
          {standings.map((standing) => {
            const rule = ruleWithId(about, standing.id)
            return rule && <Standing key={rule.id} {...{ about, rule, standing, who, ask }} />
          })}
        </ul>
        {standings.length === 0 && <p class="empty">There is no limit to show.</p>}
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
        <Refusals {...{ about, explained }} />
      </section>
    </>
  )
}
