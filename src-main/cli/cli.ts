import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import type { Language } from '@shared/locales/languages'
import { say, type Text } from '@shared/locales/message'
import { translate } from '@shared/locales/translate'
import { causeOf, reasonFor, Refusal } from '@shared/refusal'
import manifest from '../../package.json'
import { readBestiary, requireCreatures } from '../import'
import { checkFolder } from '../storage/recovery/check'
import { indented } from '../storage/disk'
import { ABILITIES, creaturesOf, IMPORT } from './reports'

export interface Terminal {
  language: Language
  out(text: string): void
  error(text: string): void
}

const OPTIONS = {
  json: { type: 'boolean' },
  pages: { type: 'string' },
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
    out(values.version ? line(manifest.version) : usage)
    return 0
  }
  const folder = command === 'check' && paths.length === 1 && !values.json ? paths[0] : undefined
  if (!folder && ((command !== 'import' && command !== 'abilities') || paths.length === 0)) {
    error(usage)
    return 2
  }

  try {
    if (folder) {
      const { whole, report } = await checkFolder(resolve(folder))
      out(report.map(line).join(''))
      return whole ? 0 : 1
    }
    const pack = await readBestiary(paths, { choosePages: () => values.pages ?? '' })
    const { json, warnings, summary } = command === 'abilities' ? ABILITIES : IMPORT
    if (values.json) out(indented(json(pack)))
    requireCreatures(pack)
    if (values.json) error(warnings(pack).map(line).join(''))
    else out(summary(pack).map(line).join(''))
    if (creaturesOf(pack).length > 0) return 0
    throw new Refusal(say('import.vehicles.only', { file: pack.name, n: pack.creatures.length }))
  } catch (cause) {
    error(line(reasonFor(cause)))
    return 1
  }
}

/** Removes control characters, so that a name from a file cannot send escape codes to the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}
