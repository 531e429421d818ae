import { type Awaitable, andThen, isPending } from '../../../../internal/src/awaitable.js'
import { checkFunction } from '../../../../internal/src/check.js'
import { UNKNOWN } from '../../engine/address.js'
import type { Setup } from '../../engine/setup.js'
import { type Caller, checkCaller } from '../../rules/caller.js'
import { type RateLimitRequest, withIp } from '../../rules/request.js'
import type { CompiledRule } from '../../rules/rule.js'
import { checkRequest, type Framework } from '../framework.js'
import { createNotes, type Note } from '../note.js'
import { createClientFinder } from './client-address.js'
import type { WhoOptions } from './options.js'
import { noteFailure, type RequestVisit, requestOf } from './visit.js'

/** Who a request is from. */
export interface RequestSubject {
  /** The client's address, or `'unknown'`. */
  ip: string
  /** What `identify` returned. */
  caller: Caller | undefined
}

/** Calls a function of the app's, and passes its result to `take`. If either fails, that is noted on the visit. */
function ask<Native>(
  visit: RequestVisit<Native>,
  question: (request: RateLimitRequest<Native>) => unknown,
  take: (visit: RequestVisit<Native>, result: unknown) => void,
): Awaitable<void> {
  try {
    const result = question(requestOf(visit))
    if (!isPending(result)) return take(visit, result)
    return Promise.resolve(result)
      .then((value) => take(visit, value))
      .catch((thrown) => noteFailure(visit, thrown))
  } catch (thrown) {
    noteFailure(visit, thrown)
  }
}

function takeCaller<Native>(visit: RequestVisit<Native>, result: unknown): void {
  visit.caller = checkCaller('identify', result)
}

export type Visits<Native> = ReturnType<typeof createVisits<Native>>

/** Finds who requests are from: first by their connection, and then by the app's `clientIp` and `identify`. */
export function createVisits<Native>(
  framework: Framework<Native>,
  options: WhoOptions<Native>,
  setup: Setup,
) {
  const identify = checkFunction('identify', options.identify)
  const clientIp = checkFunction('clientIp', options.clientIp)
  const clients = createClientFinder(framework, options, setup)
  const noteOn = createNotes(framework)
  const ownDefer = setup.store.defer ? undefined : framework.defer
  const deferFor = (native: Native) => ownDefer?.bind(framework, native) ?? setup.defer

  function begin(native: Native, rules: readonly CompiledRule[]): RequestVisit<Native> {
    const { address, source } = clients.find(native)
    return {
      rules,
      ip: address?.text ?? UNKNOWN,
      address,
      source,
      caller: undefined,
      values: undefined,
      defer: deferFor(native),
      framework,
      native,
      request: undefined,
      error: undefined,
      identifyError: undefined,
    }
  }

  /** Takes the address that `clientIp` names. Failing that, the one that was found counts, and is never exempt. */
  function askForAddress(visit: RequestVisit<Native>): Awaitable<void> {
    if (!clientIp) return
    visit.source = 'stand-in'
    return ask(visit, clientIp, takeAddress)
  }

  function takeAddress(visit: RequestVisit<Native>, text: unknown): void {
    const address = typeof text === 'string' ? clients.parse(text) : undefined
    if (address) {
      const request = withIp(requestOf(visit), address.text)
      Object.assign(visit, { ip: address.text, address, source: 'forwarded', request })
    } else {
      setup.reporter.warnOnce(
        'client-ip',
        'clientIp returned no address, so the nearest real one is counted.',
      )
    }
  }

  function askForCaller(visit: RequestVisit<Native>): Awaitable<RequestVisit<Native>> {
    return andThen(identify && ask(visit, identify, takeCaller), () => {
      visit.identifyError = visit.error
      return visit
    })
  }

  const isExempt = (visit: RequestVisit<Native>) => clients.isExempt(visit, visit.native)

  /** Adds what the app's functions know. Undefined if the client is exempt. A preflight has no caller. */
  function screen(visit: RequestVisit<Native>, note: Note<Native>, isPreflight: boolean) {
    return andThen(askForAddress(visit), () => {
      if (isExempt(visit)) return undefined
      if (isPreflight) return visit
      note.identified = askForCaller(visit)
      return note.identified
    })
  }

  /** For a method that is given a request. It throws what `identify` threw, and asks that once for a request. */
  async function identified(method: string, native: Native): Promise<RequestVisit<Native>> {
    checkRequest(`the request of ${method}`, framework, native)
    const note = noteOn(native)
    if (!note.identified) {
      const visit = begin(native, [])
      note.identified = andThen(askForAddress(visit), () => askForCaller(visit))
    }
    const visit = await note.identified
    if (visit.identifyError) throw visit.identifyError
    return visit
  }

  return {
    noteOn,
    deferFor,
    begin,
    isExempt,
    identified,
    /** Undefined if no option calls for it. */
    screen: clientIp || identify || options.exemptIps ? screen : undefined,

    async subjectOf(request: object): Promise<RequestSubject> {
      const { ip, caller } = await identified('subjectOf', request as Native)
      return { ip, caller }
    },
  }
}
