import { createRequire } from 'node:module'
import { Command } from 'commander'

const { version, description } = createRequire(import.meta.url)('slidegate/package.json')

new Command('slidegate').description(description).version(version).parse()
