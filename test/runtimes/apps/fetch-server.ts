import { fetch } from './fetch-app.ts'

const announce = ({ port }) => console.log(`http://127.0.0.1:${port}`)
const address = { hostname: '127.0.0.1', port: 0 }

if ('Bun' in globalThis) announce(Bun.serve({ ...address, fetch }))
else Deno.serve({ ...address, onListen: announce }, fetch)
