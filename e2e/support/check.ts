import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { ROOT } from './muster'

/** The built command, with no display. */
export function musterCheck(folder) {
  const env = { ...process.env, DISPLAY: '', LC_ALL: 'en_US.UTF-8' }
  return spawnSync(process.execPath, [join(ROOT, 'out/main/muster.js'), 'check', folder], {
    env,
    encoding: 'utf8',
  })
}
