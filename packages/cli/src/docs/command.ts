import { readFile } from 'node:fs/promises'
import type { Command } from 'commander'
import { describePolicy } from 'slidegate'
import { CONFIG_HELP, loadConfig } from '../config.js'
import { fileError, messageOf } from '../failure.js'
import { print } from '../terminal.js'
import { printable } from '../wording.js'
import { withTitles } from './limits.js'
import { withLimits } from './openapi.js'
import { toPage } from './page.js'
import { makeSamples } from './samples.js'

export function addDocs(program: Command): void {
  program
    .command('docs')
    .description("print the public page on a policy's limits, in Markdown")
    .requiredOption('--config <file>', CONFIG_HELP)
    .option('--openapi <file>', "print this JSON document instead, with each operation's 429 and headers")
    .action(docs)
}

async function docs(flags: { config: string; openapi?: string; json?: boolean }): Promise<void> {
  const config = await loadConfig(flags.config)
  const policy = describePolicy(config)
  const rules = withTitles(policy.rules.filter(({ shadow }) => !shadow))
  if (rules.length === 0)
    throw new Error(`${flags.config} has only shadow rules, so there is no limit to publish.`)
  const samples = await makeSamples(config, rules).catch((error) => {
    throw new Error(`${flags.config}: cannot make a sample refusal: ${messageOf(error)}`)
  })
  const { openapi } = flags
  if (openapi === undefined) {
    const markdown = toPage(rules, samples)
    return print(flags, { ...policy, markdown }, () => markdown)
  }

  const { json, limited, elsewhere } = await readFile(openapi)
    .then((bytes) => withLimits(new TextDecoder().decode(bytes), config, rules))
    .catch((error) => Promise.reject(fileError('read', openapi, error)))
  if (elsewhere.length > 0) {
    const advice = `these paths are defined in other files, and get no limits until you bundle the document: ${elsewhere.join(', ')}`
    process.stderr.write(`slidegate: ${printable(advice)}\n`)
  }
  if (limited === 0)
    throw new Error(`no rule covers an operation in ${openapi}. Check the path in its servers.`)
  process.stdout.write(`${json}\n`)
}
