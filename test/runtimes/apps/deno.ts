import { createApp } from './app.ts'
import { storeFrom } from './redis-client.ts'

Deno.serve(
  { hostname: '127.0.0.1', port: 0, onListen: ({ port }) => console.log(`http://127.0.0.1:${port}`) },
  createApp(await storeFrom(Deno.args)).fetch,
)
