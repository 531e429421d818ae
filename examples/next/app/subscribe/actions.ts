'use server'
import { headers } from 'next/headers'
import { createLimiter, type Limiter } from 'slidegate'
import { middleware } from '../../limits'

// A webpack build may load this file twice, and both copies must share the count.
const shared = globalThis as { signUps?: Limiter }
shared.signUps ??= createLimiter({ limit: 2, window: '1m' })
const { signUps } = shared

export async function subscribe(_previous: string, form: FormData) {
  const { allowed, retryAfterMs } = await signUps.consume(await middleware.subjectOf(await headers()))
  if (!allowed) return `Try again in ${Math.ceil(retryAfterMs / 1000)} seconds.`
  return `Subscribed ${form.get('email')}.`
}
