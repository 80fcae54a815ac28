import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { describeProblem, type Pack, type Problem } from '@shared/bestiary/pack'
import type { Language } from '@shared/locales/languages'
import { say, type Text } from '@shared/locales/message'
import { translate } from '@shared/locales/translate'
import { causeOf, reasonFor } from '@shared/refusal'
import { version } from '../../package.json'
import { readBestiary, requireCreatures } from '../import'
import { checkFolder } from '../storage/recovery/check'
import { indented } from '../storage/disk'

export interface Terminal {
  language: Language
  out(text: string): void
  error(text: string): void
}

const OPTIONS = {
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

/** Needs neither Electron nor a display. Resolves to the exit code. */
export async function runCli(args: string[], { language, out, error }: Terminal): Promise<number> {
  const line = (text: Text): string => `${printable(translate(language, text))}\n`
  const usage = `${translate(language, say('cli.usage'))}\n`

  let parsed
  try {
    parsed = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  } catch (cause) {
    error(line(causeOf(cause)) + usage)
    return 2
  }
  const { values, positionals } = parsed
  const [command, ...paths] = positionals
  if (values.version || values.help) {
    out(values.version ? line(version) : usage)
    return 0
  }
  const folder = command === 'check' && paths.length === 1 && !values.json ? paths[0] : undefined
  if (!folder && (command !== 'import' || paths.length === 0)) {
    error(usage)
    return 2
  }

  try {
    if (folder) {
      const { whole, report } = await checkFolder(resolve(folder))
      out(report.map(line).join(''))
      return whole ? 0 : 1
    }
    const pack = await readBestiary(paths)
    if (values.json) out(indented(withMessages(pack)))
    requireCreatures(pack)
    if (values.json) error(warningsOf(pack).map(line).join(''))
    else out(summaryOf(pack).map(line).join(''))
    return 0
  } catch (cause) {
    error(line(reasonFor(cause)))
    return 1
  }
}

/** Always in English, so that the output does not depend on the machine. */
function withMessages(pack: Pack): unknown {
  const problems = pack.problems.map((problem) => ({ ...problem, message: translate('en', problem.reason) }))
  return { ...pack, problems }
}

function summaryOf({ name, creatures, problems }: Pack): Text[] {
  return [
    say('import.summary', { name, n: creatures.length }),
    ...creatures.map((creature) => `  ${creature.name}`),
    ...problems.map(problemLine),
  ]
}

/** For stderr with `--json`: what was left out, and how many notes there are to check. */
function warningsOf({ problems }: Pack): Text[] {
  const errors = problems.filter(({ severity }) => severity === 'error')
  const n = problems.length - errors.length
  return [...errors.map(problemLine), ...(n > 0 ? [say('cli.notes', { n })] : [])]
}

function problemLine(problem: Problem): Text {
  return say(`cli.${problem.severity}`, { problem: describeProblem(problem) })
}

/** Removes control characters, so that a name from a file cannot send escape codes to the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}
