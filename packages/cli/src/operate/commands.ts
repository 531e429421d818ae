import { type Command, Option } from 'commander'
import { CONFIG_HELP } from '../config.js'
import { print } from '../terminal.js'
import { ban, unban } from './ban.js'
import { controls } from './controls.js'
import type { OperationFlags } from './flags.js'
import { limit } from './limit.js'
import { override } from './override.js'
import { planRemark } from './phrases.js'
import { type SubjectFlags, withSubjectFlags } from './subject.js'
import { top } from './top.js'
import { decisionText, underRule } from './under-rule.js'
import { why } from './why.js'

type Flags = OperationFlags & SubjectFlags

/** The commands that act on a running app, through its store. */
export function addOperations(program: Command): void {
  const add = (name: string, description: string) =>
    program.command(name).description(description).requiredOption('--config <file>', CONFIG_HELP)
  const addUnderRule = (name: string, description: string) =>
    withSubjectFlags(add(name, description).argument('<rule>', "the rule's name"))
  const withBannable = (command: Command) =>
    command
      .option('--ip <range>', 'an address or a CIDR')
      .addOption(new Option('--caller <id>', "a caller's id").conflicts('ip'))
      .addOption(new Option('--pool <id>', "a pool's id").conflicts(['ip', 'caller']))

  add('top', "show each rule's traffic over all processes, and who sends most of it")
    .option('--last <duration>', 'how far back to look, up to 24h', '15m')
    .option('--rows <count>', 'how many subjects to list', '5')
    .option('--watch', 'redraw it every 5 seconds')
    .action(top)
  withSubjectFlags(add('why', 'show where a subject stands under every rule, and why it was refused')).action(
    why,
  )
  addUnderRule('peek', 'show where a subject stands under a rule').action(peek)
  addUnderRule('reset', "forget a subject's hits under a rule, and lift its lockout").action(reset)
  withBannable(add('ban', 'refuse all the requests of an address, a caller or a pool'))
    .requiredOption('--for <duration>', 'how long, such as 1h, or forever')
    .option('--note <text>', 'why, for other operators')
    .action(ban)
  withBannable(add('unban', 'lift a ban')).action(unban)
  addUnderRule('override', "add to a subject's limit under a rule, or give it another")
    .option('--add <count>', 'how much to add to whichever limit it has, also after a change of plan')
    .addOption(
      new Option('--limit <count>', 'the limit in place of that: a whole number, or unlimited').conflicts(
        'add',
      ),
    )
    .option(
      '--for <duration>',
      'how long, such as 7d (default: until it is cleared, or with --add, until its period ends)',
    )
    .option('--note <text>', 'why, for other operators')
    .addOption(new Option('--clear', 'remove the override').conflicts(['add', 'limit', 'for', 'note']))
    .action(override)
  add('limit', "change a rule's limit, or one plan's, with no deploy")
    .argument('<rule>', "the rule's name")
    .option('--limit <count>', 'a whole number, or unlimited')
    .option('--plan <plan>', "the plan whose limit to change (default: the rule's own limit)")
    .option('--for <duration>', 'how long, such as 1h (default: until it is cleared)')
    .option('--note <text>', 'why, for other operators')
    .addOption(new Option('--clear', "go back to the config's limit").conflicts(['limit', 'for', 'note']))
    .action(limit)
  add('controls', 'list the bans, overrides and changed limits').action(controls)
}

async function peek(name: string, flags: Flags): Promise<void> {
  const { result, session, rule } = await underRule(name, flags, (operator, subject) =>
    operator.peek(name, subject),
  )
  if (result.degraded) throw new Error('the stored count is unreadable. Reset the subject.')
  print(flags, result, () => [decisionText(result, rule), ...planRemark(session, [rule], flags)].join('\n'))
}

async function reset(name: string, flags: Flags): Promise<void> {
  const { result: found } = await underRule(name, flags, (operator, subject) => operator.reset(name, subject))
  print(flags, { found }, () => (found ? 'Reset.' : 'There was nothing to forget. Check the subject.'))
}
