import { fetch } from './fetch-app.ts'

export default { fetch }
