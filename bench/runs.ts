import { keysOf, tableOf } from '@shared/lists'

/** Runs the cases in turn, `times` times over, so that a spell of load on the machine slows them all alike. */
export async function alternate<Name extends string, Sample>(
  times: number,
  cases: Record<Name, () => Promise<Sample | Sample[]>>,
): Promise<Record<Name, Sample[]>> {
  const names = keysOf(cases)
  const samples = tableOf(names, (): Sample[] => [])
  for (let run = 0; run < times; run++) {
    for (const name of names) samples[name] = samples[name].concat(await cases[name]())
  }
  return samples
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2
}

export async function medians<Name extends string>(
  times: number,
  cases: Record<Name, () => Promise<number | number[]>>,
): Promise<Record<Name, number>> {
  const samples = await alternate<Name, number>(times, cases)
  return tableOf(keysOf(samples), (name) => median(samples[name]))
}
