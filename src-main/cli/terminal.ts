import { languageOf } from '@shared/locales/languages'
import { runCli } from './cli'
import { codeOf } from '../storage/disk'

/** Runs a command in Node or in Electron. Resolves to the exit code, once all the output has left. */
export async function runInTerminal(args: string[]): Promise<number> {
  // A reader such as `head` may leave before the output ends.
  process.stdout.on('error', (error) => {
    if (codeOf(error) !== 'EPIPE') throw error
  })
  const code = await runCli(args, {
    language: languageOf(Intl.DateTimeFormat().resolvedOptions().locale),
    out: (text) => process.stdout.write(text),
    error: (text) => process.stderr.write(text),
  })
  for (const stream of [process.stdout, process.stderr]) await new Promise((done) => stream.write('', done))
  return code
}
