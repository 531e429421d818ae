import { createRequire } from 'node:module'

const [entry] = process.argv.slice(2)
const required = createRequire(import.meta.url)(entry)
console.log(Object.entries(await import(entry)).every(([name, value]) => required[name] === value))
