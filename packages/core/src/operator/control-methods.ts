import type { Subject } from '../engine/subject.js'
import { type BanMethods, banMethods } from './ban-methods.js'
import type { ControlList } from './control-list.js'
import type { ControlParts } from './control-parts.js'
import { type LimitMethods, limitMethods } from './limit-methods.js'
import { type OverrideMethods, overrideMethods } from './override-methods.js'
import {
  type Ban,
  type ChangedLimit,
  type Override,
  toBan,
  toChangedLimit,
  toOverride,
} from './shown-controls.js'
import { isUsed } from './unused.js'

/** These need `controls: true`. A change rejects if the store could not be told. */
export interface ControlMethods<Who = Subject> extends BanMethods, OverrideMethods<Who>, LimitMethods {
  /** All that are in force on this store, the soonest to lapse first. */
  listControls(): Promise<{ bans: Ban[]; overrides: Override[]; limits: ChangedLimit[] }>
}

export function controlMethods<Who>(
  list: ControlList | undefined,
  others: Omit<ControlParts<Who>, 'controls'>,
): ControlMethods<Who> {
  function controls(): ControlList {
    if (list) return list
    throw new TypeError(
      'slidegate: bans and overrides are off, and so is setLimit. Add controls: true to the options.',
    )
  }
  const parts = { ...others, controls }
  const { rules, setup } = others

  return {
    ...banMethods(parts),
    ...overrideMethods(parts),
    ...limitMethods(parts),

    async listControls() {
      const entries = await controls().entries()
      const unused = new Set(entries.filter((entry) => !isUsed(entry, rules, setup)))
      return {
        bans: entries.flatMap(toBan),
        overrides: entries.flatMap((entry) => toOverride(entry, !unused.has(entry))),
        limits: entries.flatMap((entry) => toChangedLimit(entry, !unused.has(entry))),
      }
    },
  }
}
