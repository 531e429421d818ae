// Concurrency slots are stored, in format v1, as a sorted set of tickets scored by when each one's lease lapses.
import { HINT_MS, LEASE_MS } from 'slidegate'
import { CONCURRENCY, NEVER } from '../protocol.js'

/** Sets the verdict's locals. The ticket comes in the place of a cost. */
export const JUDGE_SLOTS = `
    available, ticket, generation = limit - call('ZCOUNT', key, now + 1, '+inf'), cost, 0
    if limit == 0 then refusal = ${NEVER} elseif available <= 0 then refusal, wait = ${CONCURRENCY}, ${HINT_MS} end`

export const LEASE = `
    call('ZADD', key, now + ${LEASE_MS}, ticket)
    call('ZREMRANGEBYSCORE', key, '-inf', now)
    call('PEXPIRE', key, '${LEASE_MS}')`
