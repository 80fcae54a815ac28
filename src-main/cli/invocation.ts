import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { hasDisplay } from '../../scripts/lib/has-display.js'

const COMMANDS = ['import', 'abilities', 'check']
const COMMAND_FLAGS = ['--help', '-h', '--version', '-v', '--json']

export const isFlag = (arg: string): boolean => arg.startsWith('-')

/**
 * The files that a command line asks the window to open, or null if it is for the terminal.
 * Flags that are not Muster's own are Chromium's.
 */
export function filesToOpen(args: string[], cwd = process.cwd(), display = hasDisplay()): string[] | null {
  if (!display) return null
  const words = args.filter((arg) => !isFlag(arg))
  if (COMMANDS.includes(words[0] ?? '') || args.some((arg) => COMMAND_FLAGS.includes(arg))) return null
  // A word that is no file is taken for a mistyped command, and answered in the terminal. A missing `.muster-*` file
  // goes to the window, since it may have been double-clicked with no terminal open.
  const files = words.map((word) => resolve(cwd, word))
  return files.every((file) => /\.muster-[a-z]+$/i.test(file) || existsSync(file)) ? files : null
}
