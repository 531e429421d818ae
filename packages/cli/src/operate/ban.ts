import { checkFor } from '../../../internal/src/duration.js'
import { WrongCall } from '../failure.js'
import { outlasts } from '../longer-ban.js'
import { print } from '../terminal.js'
import { printable, span, widthText } from '../wording.js'
import type { ChangeFlags } from './flags.js'
import { glanceAt, unseenRemark } from './glance.js'
import { until } from './phrases.js'
import { openSession, type Session } from './session.js'
import { type SubjectFlags, subjectText } from './subject.js'

type Flags = ChangeFlags & SubjectFlags

function toBannable({ ip, caller, pool }: Flags) {
  if (ip !== undefined) return { ip }
  if (caller !== undefined) return { caller }
  if (typeof pool === 'string') return { pool }
  throw new WrongCall('give --ip, --caller or --pool.')
}

export async function ban(flags: Flags): Promise<void> {
  const given = toBannable(flags)
  const session = await openSession(flags.config)
  const { subject, preview, before, bans } = await session.ask(async (operator) => {
    const before = await glanceAt(operator, given)
    await operator.ban(given, { for: flags.for as string, note: flags.note })
    const named = before?.foundAs ? { caller: before.foundAs } : given
    const preview = given.ip === undefined ? undefined : operator.previewBan(given.ip)
    return {
      subject: preview ? { ip: preview.range } : named,
      preview,
      before,
      ...(await operator.listControls()),
    }
  })
  const forMs = checkFor(flags.for)
  const who = subjectText(subject)
  const { expiresAt = 0 } = bans.find((ban) => subjectText(ban.subject) === who) ?? {}
  const wasLonger = forMs !== undefined && outlasts(expiresAt, forMs)
  const width = preview && widthText(preview.range)
  const sentences = [
    wasLonger
      ? `A longer ban on ${who} stands, ${until(expiresAt)}. To shorten it, run unban first.`
      : `Banned ${who} ${forMs === undefined ? 'forever' : `for ${span(forMs)}`}.`,
    width && `That is ${width}.`,
    preview?.exempt === 'some' && 'It misses the addresses in exemptIps.',
    unseenRemark(before),
    poolRemark(session, flags),
  ]
  print(flags, { subject: given.ip === undefined ? subject : given, forMs: forMs ?? null }, () =>
    printable(sentences.filter(Boolean).join(' ')),
  )
}

function poolRemark({ config, rules }: Session, { caller }: Flags): string | undefined {
  if (caller === undefined || !rules.some(({ by }) => by.includes('pool'))) return undefined
  // Without `lookup`, nothing tells a caller's id from a pool's.
  return config.lookup
    ? 'Others in its pool are still served.'
    : "If that id is a pool's, this stops nothing: use --pool."
}

export async function unban(flags: Flags): Promise<void> {
  const subject = toBannable(flags)
  const { found, after } = await (await openSession(flags.config)).ask(async (operator) => ({
    found: await operator.unban(subject),
    after: await glanceAt(operator, subject),
  }))
  const still = after?.ban ? ` It is still refused, by the ban on ${subjectText(after.ban.subject)}.` : ''
  print(flags, { found }, () =>
    printable(
      found
        ? `Lifted the ban.${still}`
        : `There was no ban on that very subject.${still} See: slidegate controls`,
    ),
  )
}
