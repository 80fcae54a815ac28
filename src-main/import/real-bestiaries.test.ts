import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { firstInvalidKey } from '@shared/campaign/change'
import { writesBetween } from '@shared/campaign/scene'
import { bonusFor } from '@shared/rules/d100/characteristics'
import { Bench as D100Bench } from '@shared/rules/d100/testing/bench'
import { resolve } from '@shared/rules/resolve'
import { Bench as WngBench } from '@shared/rules/wng/testing/bench'
import { readBestiary } from '.'

// Publishers' text, which is read in place and is no part of the project.
const SAMPLES = join(import.meta.dirname, '../../../shared/bestiaries')
const entriesOf = (folder) => {
  const expected = join(SAMPLES, folder, 'expected.json')
  const listed = existsSync(expected) ? JSON.parse(readFileSync(expected, 'utf8')) : []
  return listed.map((entry) => ({ ...entry, file: join(folder, entry.file) }))
}
const entries = [...entriesOf('.'), ...entriesOf('hard')]

const lower = (name) => name.toLowerCase()
const setOf = (names) => new Set(names.map(lower))

const GAMES = {
  d100: {
    Bench: D100Bench,
    valuesOf: (creature) => ({
      ...creature,
      ...creature.characteristics,
      toughnessBonus: bonusFor(creature, 't'),
      armourBody: creature.armour.body,
    }),
    isPower: (weapon) => weapon.class === 'psychic',
    // With no skill at all it fails unrolled, as the import warns.
    rolls: ({ characteristics }, weapon) =>
      characteristics[{ melee: 'ws', psychic: 'wp' }[weapon.class] ?? 'bs'] > 0,
  },
  wng: {
    Bench: WngBench,
    valuesOf: (creature) => ({ ...creature, ...creature.attributes }),
    isPower: (weapon) => weapon.kind === 'power',
    rolls: () => true,
  },
}

describe.skipIf(entries.length === 0)('real bestiaries', () => {
  test.for(entries)(
    '$file gives the expected values, and every weapon attacks',
    { timeout: 120_000 },
    async (entry) => {
      const pack = await readBestiary([join(SAMPLES, entry.file)])
      const creatures = pack.creatures.filter(({ vehicle }) => !vehicle)
      const { Bench, valuesOf, isPower, rolls } = GAMES[entry.system]
      expect(creatures).toHaveLength(entry.count)

      for (const { name, weapons, ...values } of entry.checks) {
        const creature = creatures.find((each) => lower(each.name) === lower(name))
        expect.soft(valuesOf(creature), name).toMatchObject({ system: entry.system, ...values })
        const armed = creature.weapons.filter((weapon) => !isPower(weapon))
        if (weapons) expect.soft(setOf(armed.map((weapon) => weapon.name)), name).toEqual(setOf(weapons))
      }

      for (const creature of creatures) {
        const bench = new Bench({ mark: { player: true, wounds: 30 } })
        // As in a new fight, where a short weapon starts within its own reach.
        bench.edit(({ fight }) => delete fight.encounter.range)
        const group = creature.magnitude
        bench.play({ type: 'add-creatures', id: 'foe', creature, count: 1, side: 'foes', group })
        for (const weapon of creature.weapons) {
          const action = { type: 'attack', who: 'foe-1', target: 'mark-1', weapon: weapon.id }
          const input = { options: bench.options, seed: creature.id, answers: {} }
          const { scene, steps } = resolve(bench.scene, action, input)
          const rolled = steps.some((step) => step.kind === 'roll')
          expect.soft(rolled, `${creature.name}: ${weapon.name}`).toBe(rolls(creature, weapon))
          expect.soft(firstInvalidKey(writesBetween(bench.scene, scene))).toBeUndefined()
        }
      }
    },
  )
})
