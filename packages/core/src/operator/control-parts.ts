import type { Engine } from '../engine/engine.js'
import type { Setup } from '../engine/setup.js'
import type { CompiledRule } from '../rules/rule.js'
import type { ControlList } from './control-list.js'
import type { Finder } from './finder.js'
import type { Front } from './front.js'

/** What the methods for each kind of control are made from. */
export interface ControlParts<Who> {
  /** Throws if the option `controls` is off. */
  controls(): ControlList
  readonly engine: Engine
  readonly rules: readonly CompiledRule[]
  readonly setup: Setup
  readonly front: Front<Who>
  readonly finder: Finder
}
