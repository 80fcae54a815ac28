import { stat } from 'node:fs/promises'
import { basename, dirname, parse, resolve } from 'node:path'
import { Import, refusalOf, type ImportHooks } from '@shared/import/import'
import type { Pack } from '@shared/bestiary/pack'
import { total } from '@shared/lists'
import { addSources } from './containers'
import { SizeLimit } from './size-limit'
import { sourcesAt } from './sources'

/** Reads files and folders into a pack, and stores nothing. The pack may be empty: see `requireCreatures`. */
export async function readBestiary(paths: string[], hooks?: ImportHooks): Promise<Pack> {
  const picked = [...new Set(paths.map((path) => resolve(path)))]
  const sources = await sourcesAt(picked)
  const name = (await nameFor(picked)).normalize()
  const [importer, sizeLimit] = [new Import(name, hooks), new SizeLimit()]
  sizeLimit.add(total(sources.map(({ size }) => size)), name)
  await addSources(sources, { importer, sizeLimit, zipped: false })
  // A single Muster pack keeps its own name, whatever its file is called.
  return { ...importer.pack, name: (sources.length === 1 && importer.packName) || name }
}

export function requireCreatures(pack: Pack): Pack {
  if (pack.creatures.length === 0) throw refusalOf(pack)
  return pack
}

async function nameFor([first = '', ...others]: string[]): Promise<string> {
  if (others.length > 0) return basename(dirname(first)) || 'bestiary'
  const isFile = first !== '' && (await stat(first)).isFile()
  return (isFile ? parse(first).name : basename(first)).trim() || 'bestiary'
}
