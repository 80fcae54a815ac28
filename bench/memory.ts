import { readdirSync, readFileSync } from 'node:fs'

/** Returns '' if the process has just ended. */
function proc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return ''
    throw error
  }
}

const numberAfter = (label: string, text: string): number =>
  Number(new RegExp(`^${label}:\\s+(\\d+)`, 'm').exec(text)?.[1] ?? 0)

/** The proportional set size (PSS) of a process and all its descendants. Linux only. */
export function megabytesOf(root: number): number {
  const pids = readdirSync('/proc').map(Number).filter(Boolean)
  const parents = new Map(pids.map((pid) => [pid, numberAfter('PPid', proc(pid, 'status'))]))
  const processTree = (pid: number): number[] => [
    pid,
    ...pids.filter((each) => parents.get(each) === pid).flatMap(processTree),
  ]
  return processTree(root).reduce((sum, pid) => sum + numberAfter('Pss', proc(pid, 'smaps_rollup')), 0) / 1024
}
