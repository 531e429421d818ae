// Platforms that freeze or stop a process once it has answered, and so would strand a refund or a release.

import { onWorkers } from './timers.js'

/** A platform's context for one request. */
export interface Extendable {
  /** Keeps the process running until `work` settles. */
  waitUntil(work: Promise<unknown>): void
}

interface Globals {
  Netlify?: { context?: { ip?: string } | null }
  [context: symbol]: { get?(): unknown } | undefined
}

const globals = globalThis as unknown as Globals

/** Where Vercel, and any host of Next.js, keep the current request's context. */
const VERCEL = Symbol.for('@vercel/request-context')
const NEXT = Symbol.for('@next/request-context')

/** Deno would ask leave to read a variable. */
export function variable(name: string): string | undefined {
  return onWorkers || 'Deno' in globalThis ? undefined : globalThis.process?.env?.[name]
}

/** Lambda has no `waitUntil`: work must be over before the response is. */
export const onLambda = Boolean(variable('AWS_LAMBDA_FUNCTION_NAME'))

/** Not `VERCEL`, which `vercel env pull` copies to other machines. */
export const onVercel = Boolean(variable('VERCEL_REGION'))

export function asExtendable(context: unknown): Extendable | undefined {
  return typeof (context as Extendable | undefined)?.waitUntil === 'function'
    ? (context as Extendable)
    : undefined
}

/** Netlify publishes this to all code that a request runs, so it reaches a framework that does not pass it on. */
export const netlifyContext = () => globals.Netlify?.context

/** The context of the request that is running, on a platform that publishes it. */
export function currentContext(): Extendable | undefined {
  return (
    asExtendable(globals[VERCEL]?.get?.()) ??
    asExtendable(globals[NEXT]?.get?.()) ??
    asExtendable(netlifyContext())
  )
}

export function deferOnPlatform(work: Promise<unknown>): void {
  currentContext()?.waitUntil(work)
}
