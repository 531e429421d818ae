/**
 * `new` on a subclass gives its private fields to `target`. That does a WeakMap's job at the cost of a
 * property: the object keeps its prototype, and logs and serialises as before.
 */
export class Stamp {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: the subclass's fields go on what is returned
    return target
  }
}
