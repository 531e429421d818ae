// Concurrency slots are stored, in format v1, as a sorted set of tickets scored by when each one's lease
// lapses. The member `reset`, if there is one, has the time of the last reset, negated.
import { HINT_MS, LEASE_MS } from 'slidegate'
import { CONCURRENCY, NEVER } from '../protocol.js'

const GENERATION = `0 - (call('ZSCORE', key, 'reset') or 0)`
const KEEP = `call('PEXPIRE', key, '${LEASE_MS}')`

/** Sets `refusal` and `wait`, and declares the rest of the verdict. The ticket comes in the place of a cost. */
export const JUDGE_SLOTS = `
    local available, reset, ticket, generation = limit - call('ZCOUNT', key, format('(%d', now), '+inf'), 0, cost, ${GENERATION}
    if limit == 0 then refusal = ${NEVER} elseif available <= 0 then refusal, wait = ${CONCURRENCY}, ${HINT_MS} end`

export const LEASE = `
    call('ZADD', key, format('%d', now + ${LEASE_MS}), format('%d', ticket))
    call('ZREMRANGEBYSCORE', key, '0', format('%d', now))
    ${KEEP}`

/** A reset is remembered for as long as a request from before it tries to renew its lease. */
export const RENEW = `
    if receiptGeneration >= ${GENERATION} then ${LEASE}
    else ${KEEP} end`

export const RESET_SLOTS = `
    local readable, last = pcall(function() return ${GENERATION} end)
    call('DEL', key)
    call('ZADD', key, -math.max(now, readable and last + 1 or 0), 'reset')
    ${KEEP}`
