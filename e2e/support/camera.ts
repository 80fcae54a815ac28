import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Muster } from './muster'

/** Numbered screenshots, in the folder that `npm run tour` names. `npm test` takes none, since no test reads them. */
export function camera(muster: Muster, prefix, info) {
  const out = process.env.MUSTER_TOUR_OUT ?? info.outputPath()
  mkdirSync(out, { recursive: true })
  let shots = 0
  const shoot = (name, page = muster.page) =>
    process.env.MUSTER_TOUR_OUT &&
    page.screenshot({ path: join(out, `${prefix}-${String(++shots).padStart(2, '0')}-${name}.png`) })
  return { out, shoot }
}
