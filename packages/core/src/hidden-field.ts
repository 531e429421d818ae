class Returning {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: it makes a subclass add its private field to `target`
    return target
  }
}

export interface HiddenField<T> {
  /** Gives the field to an object that does not have it yet. */
  new (target: object, value: T): object
  get(target: object): T | undefined
  set(target: object, value: T): void
}

/**
 * A value attached to objects that only its holder can read. It does a WeakMap's job at the cost
 * of a property: the object keeps its prototype, and logs and serialises as before.
 */
export function hiddenField<T>(): HiddenField<T> {
  return class Field extends Returning {
    #value: T

    constructor(target: object, value: T) {
      super(target)
      this.#value = value
    }

    static get(target: object): T | undefined {
      return #value in target ? target.#value : undefined
    }

    static set(target: object, value: T): void {
      if (#value in target) target.#value = value
      else new Field(target, value)
    }
  }
}
