import type { ComponentChildren } from 'preact'
import { useEffect } from 'preact/hooks'
import { isCut } from '../../internal/src/activity.js'
import type { Rule } from '../src/limiters.js'
import { PARTS, SPANS, type Who } from '../src/protocol.js'
import type { Reading, Result } from './calls.js'
import type { Ask } from './dialog.js'
import { linkTo, type Parameters, type Screen, spanIn } from './place.js'
import { dateAndTime, dayAndTime, fromNow, idText, nounFor, printable, ruleName, whoText } from './wording.js'

export type About = Result<'about'>
export type Explained = Result<'subject'>

export interface ScreenProps {
  about: About
  /** False while the server gives no answer, and `about` is out of date. */
  isAnswering: boolean
  parameters: Parameters
  /** Opens the form for a change. Undefined for a role that may make none. */
  ask: Ask | undefined
}

export function ruleWithId({ rules }: About, id: string | undefined): Rule | undefined {
  return rules.find((rule) => rule.id === id)
}

export const nameOfRule = (about: About, id: string): string =>
  ruleName(ruleWithId(about, id) ?? { id, title: null })

interface HeadingProps {
  title: string
  detail?: ComponentChildren
  children?: ComponentChildren
}

export function Heading({ title, detail, children }: HeadingProps) {
  useEffect(() => {
    document.title = `${title} · Slidegate`
  }, [title])
  return (
    <div class="heading">
      <div>
        <h1>{title}</h1>
        <p class="soft">{detail}</p>
      </div>
      <div class="actions">{children}</div>
    </div>
  )
}

interface LoadedProps<Data> {
  reading: Reading<Data>
  children: (data: Data) => ComponentChildren
}

/** What a reading shows. After a failure, or until other parameters have been read, the last good result stays, and is marked. */
export function Loaded<Data>({ reading: { data, error, isCurrent }, children }: LoadedProps<Data>) {
  return (
    <>
      {error && (
        <p class="notice bad" role="alert">
          <b>{data ? 'What you see is out of date.' : 'This could not be loaded.'}</b> {error}
        </p>
      )}
      {data && !error && !isCurrent && (
        <output class="notice waiting">Loading. What you see is what you had chosen before.</output>
      )}
      {data && children(data)}
      {!data && !error && <p class="empty">Loading…</p>}
    </>
  )
}

/** For the limiters that gave no answer, while others did. */
export function Failures({ failures }: { failures: readonly string[] }) {
  return failures.map((failure) => (
    <p key={failure} class="notice caution">
      <b>Some rules could not be read, so anything shown for them is out of date.</b> {failure}
    </p>
  ))
}

export function Off({ option, children }: { option: 'activity' | 'controls'; children: string }) {
  return (
    <p class="empty">
      <b>{children}</b> Add <code>{option}: true</code> to the limiter's options.
    </p>
  )
}

export function Spans({ screen, parameters }: { screen: Screen; parameters: Parameters }) {
  return (
    <div class="spans">
      {SPANS.map((last) => (
        <a
          key={last}
          href={linkTo(screen, { ...parameters, last })}
          aria-current={last === spanIn(parameters) || undefined}
        >
          {last.replace('m', ' min').replace('h', ' h')}
        </a>
      ))}
    </div>
  )
}

export function Bar({ share, tone }: { share: number; tone?: 'refused' | 'shadow' | undefined }) {
  return (
    <div class="bar">
      <div class={tone} style={{ width: `${Math.min(1, share) * 100}%` }} />
    </div>
  )
}

export function When({ at }: { at: number }) {
  return (
    <time dateTime={new Date(at).toISOString()} title={dateAndTime(at)}>
      <span class="when">{fromNow(at, { numeric: 'auto' })}</span>{' '}
      <span class="when">({dayAndTime(at)})</span>
    </time>
  )
}

export function EndAndNote({ expiresAt, note }: { expiresAt: number | null; note: string | null }) {
  return (
    <>
      {expiresAt ? (
        <>
          It ends <When at={expiresAt} />.
        </>
      ) : (
        'It has no end.'
      )}{' '}
      {note && <q>{printable(note)}</q>}
    </>
  )
}

/** `isLinked` is false for a key's digest, which has no screen. Nor has an id that activity has cut short. */
export function SubjectName({ who, isLinked = true }: { who: Who; isLinked?: boolean }) {
  const [part, ...others] = PARTS.filter((part) => who[part])
  if (!part) return <span>Everyone</span>
  const id = who[part] ?? ''
  const text = others.length > 0 ? whoText(who) : idText(id)
  const isWhole = !Object.values(who).some((each) => each && isCut(each))
  const link =
    who.ip?.includes('/') && others.length === 0 ? linkTo('find', { text: who.ip }) : linkTo('subject', who)
  return (
    <span>
      {isLinked && isWhole ? <a href={link}>{text}</a> : text}{' '}
      {!isWhole && <span class="soft">(cut short: search for the whole id) </span>}
      {others.length === 0 && <span class="badge">{nounFor(part, id)}</span>}
    </span>
  )
}

export function ShadowBadge({ rule }: { rule: Rule | undefined }) {
  return rule?.shadow ? (
    <span class="badge caution" title="A shadow rule counts, but refuses nobody">
      shadow
    </span>
  ) : null
}
