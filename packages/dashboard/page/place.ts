import { useEffect, useState } from 'preact/hooks'
import { PARTS, SPANS, type Span, type Who } from '../src/protocol.js'

export type Parameters = Record<string, string | undefined>
export type Screen = 'overview' | 'callers' | 'find' | 'subject' | 'controls'

/** All that picks what is shown. It is kept after the `#`, so that the address can be pasted. */
export interface Place {
  screen: string
  parameters: Parameters
}

export function toQuery(parameters: Parameters): string {
  const given = Object.entries(parameters).filter((entry): entry is [string, string] => Boolean(entry[1]))
  return `${new URLSearchParams(given)}`
}

export function linkTo(screen: Screen, parameters: Parameters = {}): string {
  const query = toQuery(parameters)
  return `#/${screen}${query && `?${query}`}`
}

function readPlace(): Place {
  const [, screen = 'overview', query] = /^#\/(\w+)\??(.*)/.exec(location.hash) ?? []
  return { screen, parameters: Object.fromEntries(new URLSearchParams(query)) }
}

export function usePlace(): Place {
  const [place, setPlace] = useState(readPlace)
  useEffect(() => {
    const follow = () => setPlace(readPlace())
    addEventListener('hashchange', follow)
    follow()
    return () => removeEventListener('hashchange', follow)
  }, [])
  return place
}

export function spanIn({ last }: Parameters): Span {
  return SPANS.find((span) => span === last) ?? '1h'
}

export function whoIn(parameters: Parameters): Who {
  return Object.fromEntries(PARTS.flatMap((part) => (parameters[part] ? [[part, parameters[part]]] : [])))
}
