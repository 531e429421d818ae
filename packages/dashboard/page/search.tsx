import { linkTo } from './place.js'

/** The field is read as the form is sent, so that text which has only just been pasted counts. */
function onSubmit(event: SubmitEvent): void {
  event.preventDefault()
  const text = `${new FormData(event.currentTarget as HTMLFormElement).get('text')}`
  if (text.trim()) location.hash = linkTo('find', { text })
}

export function Search() {
  return (
    <search>
      <form class="search" onSubmit={onSubmit}>
        <input
          type="search"
          name="text"
          aria-label="Address, range, id or key"
          placeholder="Address, id or key"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
        />
        <button type="submit">Look up</button>
      </form>
    </search>
  )
}
