import { type About, type Explained, Failures, nameOfRule } from '../parts.js'

const MISSING = {
  caller: 'It refuses requests that have no caller or key, and none from here is on record.',
  pool: 'It counts by pool, and an id does not say which. Look up the pool.',
  billingDay: 'It has counts under more than one billing day.',
  limits: 'Its limit depends on the request.',
}

/** Why the limits on this screen may not be all. */
export function Gaps({
  about,
  explained: { failures, leftOut, isExempt },
}: {
  about: About
  explained: Explained
}) {
  const gaps = [
    ...(isExempt ? [['This address is exempt.', 'No rule or ban applies where exemptIps has it.']] : []),
    ...leftOut.map(({ id, missing }) => [`${nameOfRule(about, id)} is left out.`, MISSING[missing]]),
  ]
  return (
    <>
      <Failures failures={failures} />
      {gaps.map(([what, why]) => (
        <p key={what} class="notice caution">
          <b>{what}</b> {why}
        </p>
      ))}
    </>
  )
}
