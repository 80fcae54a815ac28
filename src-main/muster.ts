#!/usr/bin/env node
import { languageOf } from '@shared/locales/catalogues'
import { runCli } from './cli'
import { codeOf } from './storage/disk'

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error
})

process.exitCode = await runCli(process.argv.slice(2), {
  language: languageOf(Intl.DateTimeFormat().resolvedOptions().locale),
  out: (text) => process.stdout.write(text),
  error: (text) => process.stderr.write(text),
})
