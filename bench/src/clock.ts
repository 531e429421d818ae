/** The one clock that all processes on a machine share. */
export const nowMs = () => Number(process.hrtime.bigint() / 1000n) / 1000
