import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { Worker } from 'node:worker_threads'
import { build } from 'esbuild'

const MAIN = `
  import { parentPort, workerData } from 'node:worker_threads'
  import { startProxy } from '../support/proxy.ts'
  startProxy(workerData).then((proxy) => {
    parentPort.on('message', ([name, argument]) => proxy[name](argument))
    parentPort.postMessage(proxy.port)
  })`

/** The proxy in a thread of its own, as a network goes on working while the app's event loop is blocked. */
export async function startProxyThread({ host, port }) {
  const stdin = { contents: MAIN, resolveDir: fileURLToPath(new URL('.', import.meta.url)) }
  const { outputFiles } = await build({ stdin, bundle: true, write: false, platform: 'node' })
  const worker = new Worker(outputFiles[0].text, { eval: true, workerData: { host, port }, execArgv: [] })
  const [ownPort] = await once(worker, 'message')
  const tell = (name) => (argument) => worker.postMessage([name, argument])
  return {
    inFrontOf: (url) => url.replace(`:${port}`, `:${ownPort}`),
    set: tell('set'),
    loseCall: tell('loseCall'),
    loseReply: tell('loseReply'),
    cut: tell('cut'),
    stop: () => worker.terminate(),
  }
}
