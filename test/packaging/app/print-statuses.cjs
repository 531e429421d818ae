const { once } = require('node:events')

module.exports = async function printStatuses(app) {
  const server = app.get('/', (_req, res) => res.end()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  for (let i = 0; i < 3; i++) {
    const { status, headers } = await fetch(`http://127.0.0.1:${server.address().port}`, { method: 'HEAD' })
    console.log(status, headers.get('x-ratelimit-remaining'))
  }
  server.close()
}
