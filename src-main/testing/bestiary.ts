import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { actor, imported } from '@shared/import/testing/actors'
import { PackService } from '../bestiary/pack-service'
import { packTrashOf } from '../storage/packs/pack-trash'
import { packsOf } from '../storage/packs/packs'
import { scratch } from './folders'

/** Both have 17 Wounds. */
export const eel = (fields?) => actor({ _id: 'eel', name: 'Eel', ...fields })
export const crab = actor({ _id: 'crab', name: 'Crab' })

export const serviceAt = (home) => new PackService(packsOf(home), packTrashOf(home))

/** A home with one imported pack, called Foes, whose import is the only step of undo. */
export async function stocked(actors = [eel(), crab], files = {}) {
  const home = scratch(files)
  const service = serviceAt(home)
  const bring = (some, file?, keepEdits = true, name = 'Foes') => {
    service.hold(JSON.parse(JSON.stringify(imported(some).pack)))
    return service.keep({ name, file, keepEdits })
  }
  const [file] = (await bring(actors)).files

  /** As the disk has it. */
  const read = (from = file) => JSON.parse(readFileSync(join(home, 'packs', from), 'utf8'))
  const stored = (id, from = file) => read(from).creatures.find((each) => each.id === id)
  const edit = (id, change, from = file) => {
    const creature = stored(id, from)
    change(creature)
    return service.edit({ file: from, creature })
  }
  /** Writes a changed Foes behind the service's back, in its own place or as a copy. */
  const sync = (change, to = file) => {
    const pack = read()
    change(pack)
    writeFileSync(join(home, 'packs', to), JSON.stringify(pack))
    return to
  }
  const listed = async () => (await packsOf(home).list()).map((each) => each.file)
  const trashed = async () =>
    (await service.listTrash()).map(
      (each) => `${each.kind} ${each.kind === 'pack' ? each.pack : each.firstName}`,
    )
  return { home, packs: packsOf(home), service, file, bring, read, stored, edit, sync, listed, trashed }
}
