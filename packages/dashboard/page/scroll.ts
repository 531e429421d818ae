import { useLayoutEffect } from 'preact/hooks'

/** A screen has this long to load, before its place is given up. */
const LOADS_MS = 3000

/** Keeps each history entry's scroll position. The browser would restore it before the screen has loaded, and so lose it. */
export function useScrollMemory(screen: string, hash: string): void {
  useLayoutEffect(() => {
    history.scrollRestoration = 'manual'
    const entry: string = history.state?.entry ?? `${Math.random()}`
    history.replaceState({ entry }, '')
    const top = positions.get(entry) ?? (screen === shown ? scrollY : 0)
    shown = screen

    const restoring = new ResizeObserver(() => {
      scrollTo(0, top)
      if (scrollY >= top - 1) restoring.disconnect()
    })
    restoring.observe(document.body)
    const timer = setTimeout(() => restoring.disconnect(), LOADS_MS)
    // The address changes before the screen does, so this still finds the position that is being left.
    const remember = () => positions.set(entry, scrollY)
    addEventListener('popstate', remember)
    return () => {
      clearTimeout(timer)
      restoring.disconnect()
      removeEventListener('popstate', remember)
    }
  }, [screen, hash])
}

const positions = new Map<string, number>()
let shown: string | undefined
