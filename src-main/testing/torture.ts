import { diff } from '@shared/campaign/change'
import { planEncounter } from '@shared/campaign/edits'
import { noRecords } from '@shared/campaign/records'
import { blankCreature } from '@shared/rules/d100/creature'

// What the victim writes is a function of a number, so the test knows what it must find.

export const WORKS = ['append', 'checkpoint', 'backup', 'import', 'pack', 'draft', 'picture', 'migration']

/** The encounters after the founding change and `n - 1` more. Each change rewrites all three, at a new length. */
export function encountersAt(n) {
  const records = noRecords()
  if (n > 1) for (const id of 'abc') planEncounter(records, id, `${n} ${'ж'.repeat((n * 7919) % 1500)}`)
  return records.encounter
}

export function changeAt(n) {
  const writes = diff({ encounter: encountersAt(n - 1) }, { encounter: encountersAt(n) })
  return { id: `c${n}`, parent: `c${n - 1}`, scope: 'campaign', at: n, label: '', steps: [], writes }
}

export function packAt(n) {
  const creatures = Array.from({ length: 40 }, (_, index) => blankCreature(`foe-${index}`, String(n)))
  return { muster: 'pack', format: 2, name: 'Foes', creatures, problems: [] }
}

export function draftAt(n) {
  return {
    id: 'form',
    player: false,
    creature: { ...blankCreature('form', String(n)), notes: 'ж'.repeat(n % 900) },
  }
}

export function pictureAt(n) {
  return { bytes: Buffer.alloc(200_000, `${n},`), ending: 'png' }
}
