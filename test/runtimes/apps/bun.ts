import { createApp } from './app.ts'
import { storeFrom } from './redis-client.ts'

const { fetch } = createApp(await storeFrom(Bun.argv.slice(2)))
const { port } = Bun.serve({ hostname: '127.0.0.1', port: 0, idleTimeout: 60, fetch })
console.log(`http://127.0.0.1:${port}`)
