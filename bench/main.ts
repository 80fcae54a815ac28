import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { isKeyOf, keysOf } from '@shared/lists'
import type { ElectronSetup } from './app'
import { forecast, forecastFirst } from './figures/forecast'
import { importGrowth, openGrowth } from './figures/growth'
import { action, actionGrowth, search } from './figures/keys'
import { memory, start } from './figures/launch'
import { mapDrag } from './figures/map'
import { save } from './figures/save'
import { Fixtures, type Measurement } from './fixtures'

interface Metric {
  measure(fixtures: Fixtures): Promise<Measurement>
  /** The highest allowed ratio of the measurement to its baseline. */
  limit: number
  unit?: string
}

const FIGURES = {
  start: { measure: start, limit: 1.8 },
  memory: { measure: memory, limit: 1.4, unit: 'MB' },
  action: { measure: action, limit: 4 },
  'action-growth': { measure: actionGrowth, limit: 1.4 },
  save: { measure: save, limit: 2.5 },
  search: { measure: search, limit: 3 },
  'open-growth': { measure: openGrowth, limit: 1.3 },
  'import-growth': { measure: importGrowth, limit: 10 },
  forecast: { measure: forecast, limit: 10 },
  'forecast-first': { measure: forecastFirst, limit: 2.5 },
  'map-drag': { measure: mapDrag, limit: 4 },
} satisfies Record<string, Metric>

type Result = Measurement & { ratio: number; limit: number; holds: boolean; unit: string }

const rounded = (value: number): number => Number(value.toFixed(2))

async function resultOf({ measure, limit, unit = 'ms' }: Metric, fixtures: Fixtures): Promise<Result> {
  const { measured, baseline } = await measure(fixtures)
  const ratio = measured / baseline
  const sizes = { measured: rounded(measured), baseline: rounded(baseline), unit }
  return { ratio: rounded(ratio), limit, holds: ratio <= limit, ...sizes }
}

function tableOf(results: Record<string, Result>): string {
  const rows = Object.entries(results).map(([name, { measured, baseline, unit, ratio, limit, holds }]) => {
    const verdict = Number.isNaN(ratio) ? 'Linux only' : holds ? 'holds' : 'OVER'
    return [name, `${measured} ${unit}`, `${baseline} ${unit}`, `${ratio}×`, `${limit}×`, verdict]
  })
  return [['', 'Measured', 'Baseline', 'Ratio', 'At most'], ...rows]
    .map(([name = '', ...cells]) => name.padEnd(14) + cells.map((cell) => cell.padStart(12)).join(''))
    .join('\n')
}

/** `args` are the figures to measure (all by default), `--json`, and `--keep DIR` to reuse fixtures between runs. */
export async function bench(setup: ElectronSetup, args: string[]): Promise<string> {
  const options = { json: { type: 'boolean' }, keep: { type: 'string' } } as const
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
  const unknown = positionals.find((name) => !isKeyOf(FIGURES, name))
  if (unknown) throw new Error(`No figure is called ${unknown}. They are: ${keysOf(FIGURES).join(', ')}.`)

  const folder = values.keep
    ? resolve(process.env.INIT_CWD ?? '.', values.keep, 'muster-bench')
    : await mkdtemp(join(tmpdir(), 'muster-bench-'))
  await mkdir(folder, { recursive: true })
  const [fixtures, results]: [Fixtures, Record<string, Result>] = [new Fixtures(setup, folder), {}]
  try {
    for (const [name, figure] of Object.entries(FIGURES)) {
      if (positionals.length > 0 && !positionals.includes(name)) continue
      process.stderr.write(`${process.uptime().toFixed(0).padStart(4)} s  Measuring ${name}… `)
      results[name] = await resultOf(figure, fixtures)
      process.stderr.write(`${results[name].ratio}×\n`)
    }
  } finally {
    if (!values.keep) await rm(folder, { recursive: true, force: true })
  }
  return values.json ? JSON.stringify(results) : tableOf(results)
}
