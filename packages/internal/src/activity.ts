/** The most processes whose records of activity a store keeps for one step. */
export const MOST_WRITERS = 2000

/** A store ends its answer to a read of activity after the step that takes it to this many characters. */
export const ANSWER_LENGTH = 1_000_000

/** Activity cuts a longer id, and ends it with a digest of the whole. */
export const LONGEST_ID = 128

/** Such an id is nobody's own, so it names no subject. */
export const isCut = (id: string): boolean => /^.{100}…[\da-f]{24}$/s.test(id)

/** On what `activity` gives: text that is the same for two limiters only if they count the very same requests. */
export const SOURCE = Symbol.for('slidegate.source')
