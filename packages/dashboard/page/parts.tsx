import type { ComponentChildren } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Rule } from '../src/limiters.js'
import { PARTS, SPANS, type Who } from '../src/protocol.js'
import type { Reading, Result } from './calls.js'
import type { Ask } from './dialog.js'
import { linkTo, type Parameters, type Screen, spanIn } from './place.js'
import { dateAndTime, fromNow, kindOf, printable, whoText } from './wording.js'

export type About = Result<'about'>
export type Explained = Result<'subject'>

export interface ScreenProps {
  about: About
  parameters: Parameters
  /** Opens the form for a change. Undefined for a role that may make none. */
  ask: Ask | undefined
}

export function ruleWithId({ rules }: About, id: string | undefined): Rule | undefined {
  return rules.find((rule) => rule.id === id)
}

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

/** What a reading shows. After a failure, the last good result stays, under a notice. */
export function Loaded<Data>({ reading: { data, error }, children }: LoadedProps<Data>) {
  return (
    <>
      {error && (
        <p class="notice bad" role="alert">
          <b>{data ? 'What you see is out of date.' : 'This could not be loaded.'}</b> {error}
        </p>
      )}
      {data && children(data)}
      {!data && !error && <p class="empty">Loading…</p>}
    </>
  )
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
    <time class="when" dateTime={new Date(at).toISOString()} title={dateAndTime(at)}>
      {fromNow(at, { numeric: 'auto' })}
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

/** `isLinked` is false for a subject that has no screen: a range, or a key's digest. */
export function SubjectName({ who, isLinked = true }: { who: Who; isLinked?: boolean }) {
  const [part, ...others] = PARTS.filter((part) => who[part])
  if (!part) return <span>Everyone</span>
  const id = who[part] ?? ''
  const text = others.length > 0 ? whoText(who) : printable(id)
  return (
    <span>
      {isLinked ? <a href={linkTo('subject', who)}>{text}</a> : text}{' '}
      {others.length === 0 && <span class="badge">{kindOf(part, id)}</span>}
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
