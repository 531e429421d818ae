import { inBackground, onWorkers } from '../../../internal/src/timers.js'

// Workers can end a request with no word to its code, as when its client leaves. All that shows is that
// its timers stop. Slots counted in this process have no lease, so a later request has to free them.

const BEAT_EVERY_MS = 1000
const DEAD_AFTER_MS = 5000

/** For each function that frees slots: when its request last showed life, earliest first. */
const beats = new Map<() => unknown, number>()

/** The same function, which `releaseOrphans` calls if its request does not live to. */
export function withHeartbeat<T>(release: () => T): () => T {
  if (!onWorkers) return release
  function beat(): void {
    beats.delete(watched)
    beats.set(watched, performance.now())
  }
  function watched(): T {
    clearInterval(timer)
    beats.delete(watched)
    return release()
  }
  const timer = inBackground(setInterval(beat, BEAT_EVERY_MS))
  beat()
  return watched
}

export function releaseOrphans(): void {
  for (const [release, beatAt] of beats) {
    if (performance.now() - beatAt < DEAD_AFTER_MS) return
    release()
  }
}
