import type { OverrideOptions } from 'slidegate'
import type { Call } from './call.js'
import { isBadArgument } from './errors.js'
import { explain } from './explain.js'
import { ruleNamed, ruleWithId, type Watched, withControls } from './limiters.js'
import type { Who } from './protocol.js'
import { longerBan } from './reach.js'
import { whoText } from './wording.js'

export interface Changed {
  /** False if there was nothing to lift or to forget, or a longer ban was kept. */
  changed: boolean
  remark?: string | undefined
}

/** What the page may ask for under `'edit'`. The limiter checks the values, and raises the events. */
export const changes = {
  /** It goes to every limiter that takes it. Those that count by such a subject go first, to refuse a mistyped id. */
  async ban({ limiters, parameters }: Call): Promise<Changed> {
    const options = { for: parameters.required('for'), note: parameters.text('note') }
    const all = withControls(await limiters.known())
    const subject = (await asKnown(all, parameters.who())) as { ip: string }
    const judges = subject.ip === undefined ? all.filter(countsCallers) : all
    const first = judges.length > 0 ? judges : all
    const objections: unknown[] = []
    const banOn = ({ limiter }: Watched) =>
      limiter
        .ban(subject, options)
        .catch((error) => (isBadArgument(error) ? objections.push(error) : Promise.reject(error)))

    await Promise.all(first.map(banOn))
    if (objections.length === first.length) throw objections[0]
    await Promise.all(all.filter((watched) => !first.includes(watched)).map(banOn))
    const isPartial = subject.ip !== undefined && objections.length > 0
    const listed =
      subject.ip === undefined ? subject : { ip: (all[0] as Watched).limiter.previewBan(subject.ip).range }
    // The ban has been made, so a failure to read it back is no error.
    const longer = await longerBan(all, listed, options.for).catch(() => undefined)
    if (longer) return { changed: false, remark: longer }
    return {
      changed: true,
      remark: isPartial ? 'One limiter has the address in its exemptIps.' : undefined,
    }
  },

  async unban({ limiters, parameters }: Call): Promise<Changed> {
    const subject = parameters.who() as { ip: string }
    const options = { note: parameters.text('note') }
    const all = withControls(await limiters.known())
    const found = await Promise.all(all.map(({ limiter }) => limiter.unban(subject, options)))
    const other = (await explain(all, subject).catch(() => undefined))?.ban
    return {
      changed: found.includes(true),
      remark: other && `It is still refused, by the ban on ${whoText(other.who)}.`,
    }
  },

  async override(call: Call): Promise<Changed> {
    const { limiter, name, subject, note } = await underRule(call)
    const { text } = call.parameters
    // Only an addition may leave its length out, and then ends with the period.
    const length = text('add') === undefined ? call.parameters.required('for') : text('for')
    await limiter.override(name, subject, {
      limit: text('limit'),
      add: text('add'),
      for: length,
      note,
    } as OverrideOptions)
    return { changed: true }
  },

  clearOverride(call: Call): Promise<Changed> {
    const { who, text } = call.parameters
    return clear(call, ({ limiter }, name) => limiter.clearOverride(name, who(), { note: text('note') }))
  },

  async setLimit(call: Call): Promise<Changed> {
    const { limiter, name, note } = await underRule(call)
    const { text, required } = call.parameters
    await limiter.setLimit(name, { plan: text('plan'), limit: required('limit'), for: required('for'), note })
    return { changed: true }
  },

  clearLimit(call: Call): Promise<Changed> {
    const { text } = call.parameters
    return clear(call, ({ limiter }, name) =>
      limiter.clearLimit(name, { plan: text('plan'), note: text('note') }),
    )
  },

  async reset(call: Call): Promise<Changed> {
    const { limiter, name, subject, note } = await underRule(call)
    const resetting =
      'consume' in limiter
        ? limiter.reset(subject, { rule: name, note })
        : limiter.reset(name, subject, { note })
    return { changed: await resetting }
  },
}

/** A caller by the id that any limiter's `lookup` gives it, so that all the limiters ban the same one. */
async function asKnown(all: readonly Watched[], who: Who): Promise<Who> {
  const knowing = all.filter(({ lookup }) => lookup)
  if (who.caller === undefined || knowing.length === 0) return who
  const countsAlone = all.some((watched) => !watched.lookup && countsCallers(watched))
  return explain(knowing, who).then(
    (explained) => explained.who,
    (error) => (countsAlone && isBadArgument(error) ? who : Promise.reject(error)),
  )
}

const countsCallers = ({ rules }: Watched) =>
  rules.some(({ by }) => by.includes('caller') || by.includes('pool'))

/** Clears an entry under the call's `rule`, or under a `formerRule`, which any limiter that lacks it may have on its list. */
async function clear(
  call: Call,
  clearOn: (watched: Pick<Watched, 'limiter'>, name: string) => Promise<boolean>,
): Promise<Changed> {
  const former = call.parameters.text('formerRule')
  if (former === undefined) {
    const found = await underRule(call)
    return { changed: await clearOn(found, found.name) }
  }
  const lacking = withControls(await call.limiters.known()).filter((watched) => !ruleNamed(watched, former))
  const cleared = lacking.map((watched) =>
    clearOn(watched, former).catch((error) => !isBadArgument(error) && Promise.reject(error)),
  )
  return { changed: (await Promise.all(cleared)).includes(true) }
}

async function underRule({ limiters, parameters }: Call) {
  const { limiter, rule } = ruleWithId(await limiters.known(), parameters.required('rule'))
  return { limiter, name: rule.name, subject: parameters.who(), note: parameters.text('note') }
}
