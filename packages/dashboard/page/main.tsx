import { render } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { Callers } from './callers.js'
import { useRead } from './calls.js'
import { Controls } from './controls.js'
import { type Form, OpenForm } from './dialog.js'
import { Find } from './find.js'
import { Overview } from './overview.js'
import { type About, Loaded } from './parts.js'
import { type Pending, PendingNotice } from './pending.js'
import { linkTo, toQuery, usePlace } from './place.js'
import { useScrollMemory } from './scroll.js'
import { Search } from './search.js'
import { Subject } from './subject/subject.js'
import { listed, ruleName } from './wording.js'
import './style/index.css'

const SCREENS = new Map(
  Object.entries({ callers: Callers, find: Find, subject: Subject, controls: Controls }),
)
const TABS = [
  ['overview', 'Overview'],
  ['callers', 'Callers'],
  ['controls', 'Bans and overrides'],
] as const
const TOAST_MS = 6000

function App() {
  const { screen, parameters } = usePlace()
  const reading = useRead('about', {})
  const place = `${screen}?${toQuery(parameters)}`
  const [open, setOpen] = useState<{ form: Form; place: string }>()
  const [pending, setPending] = useState<Pending[]>([])
  const [toast, setToast] = useState({ text: '' })
  const main = useRef<HTMLElement>(null)
  const shown = useRef(screen)
  const Screen = SCREENS.get(screen) ?? Overview

  useScrollMemory(screen, place)
  // A form is about what was on the screen when it was opened.
  useEffect(() => setOpen((open) => (open?.place === place ? open : undefined)), [place])

  // The link that led here is gone, and would take the keyboard's place with it.
  useEffect(() => {
    if (shown.current === screen) return
    shown.current = screen
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true })
  }, [screen])

  useEffect(() => {
    const timer = setTimeout(() => toast.text && setToast({ text: '' }), TOAST_MS)
    return () => clearTimeout(timer)
  }, [toast])

  function onClose(text?: string): void {
    // A dialog says that it has closed a moment later, when another may be open.
    setOpen((now) => (now === open ? undefined : now))
    if (text) setToast({ text })
  }

  return (
    <>
      <header>
        <div class="top">
          <span class="brand">
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <path d="M1 11h5v8H1zM7.5 6h5v13h-5zM14 7h5v12h-5z" />
              <path d="M14 1h5v5h-5z" />
            </svg>
            Slidegate
            {reading.data?.role === 'view' && <span class="badge">view only</span>}
          </span>
          <nav>
            {TABS.map(([tab, name]) => (
              <a
                key={tab}
                href={linkTo(tab, { last: parameters.last })}
                aria-current={tab === screen ? 'page' : undefined}
              >
                {name}
              </a>
            ))}
          </nav>
          <Search />
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        {pending.map((one) => (
          <PendingNotice
            key={one}
            pending={one}
            onDismiss={() => setPending((all) => all.filter((other) => other !== one))}
          />
        ))}
        <Loaded reading={reading}>
          {(about) => (
            <>
              {about.store === 'down' && !reading.error && <StoreDown about={about} />}
              <Screen
                about={about}
                isAnswering={!reading.error}
                parameters={parameters}
                ask={about.role === 'edit' ? (form) => setOpen({ form, place }) : undefined}
              />
            </>
          )}
        </Loaded>
      </main>
      {open && (
        <OpenForm
          key={open.form}
          form={open.form}
          onClose={onClose}
          onUnsure={(one) => setPending((all) => [...all, one])}
        />
      )}
      <output class="toast">{toast.text}</output>
    </>
  )
}

function StoreDown({ about: { rules } }: { about: About }) {
  const down = rules.filter(({ store }) => store === 'down')
  return (
    <p class="notice bad" role="alert">
      <b>The store is down{down.length < rules.length && ` for ${listed(down.map(ruleName))}`}.</b> Until it
      is back, each process follows <code>onStoreFailure</code>, and no change can be made there.
    </p>
  )
}

render(<App />, document.getElementById('app') as HTMLElement)
