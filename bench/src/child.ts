import { fork } from 'node:child_process'
import { once } from 'node:events'

/** A process of its own, so that no contender shapes another's heap or compiled code. */
export interface Child<Question, Answer> {
  ask(question: Question): Promise<Answer>
  stop(): void
}

export function startChild<Question, Answer>(module: URL): Child<Question, Answer> {
  const child = fork(module, { execArgv: ['--expose-gc'], env: { ...process.env, NODE_ENV: 'production' } })
  const died = new AbortController()
  child.once('exit', (code) => died.abort(new Error(`${module.pathname} exited with ${code}`)))
  return {
    async ask(question) {
      child.send({ question })
      const [{ answer }] = await once(child, 'message', { signal: died.signal })
      return answer
    },
    stop: () => void child.kill(),
  }
}

/** The child's side. */
export function answerWith<Question, Answer>(respond: (question: Question) => Promise<Answer>): void {
  process.on('message', async ({ question }: { question: Question }) =>
    process.send?.({ answer: await respond(question) }),
  )
  process.once('disconnect', () => process.exit())
}
