import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { malformed } from '@shared/campaign/change'
import { writesBetween } from '@shared/campaign/scene'
import { bonusFor } from '@shared/rules/d100/characteristics'
import { Bench } from '@shared/rules/d100/testing/bench'
import { resolve } from '@shared/rules/resolve'
import { readBestiary } from './import'

// Publishers' text, which is read in place and is no part of the project.
const SAMPLES = join(import.meta.dirname, '../../shared/bestiaries')
const FOLDER = 'foundry-deathwatch'

const lower = (name) => name.toLowerCase()
const setOf = (names) => new Set(names.map(lower))

describe.skipIf(!existsSync(join(SAMPLES, FOLDER)))('real Deathwatch actors', () => {
  test('give the expected values', async () => {
    const all = JSON.parse(readFileSync(join(SAMPLES, 'expected.json'), 'utf8'))
    const entries = all.filter(({ file }) => file.startsWith(FOLDER))
    expect(entries).not.toEqual([])
    for (const { file, count, system, checks } of entries) {
      const { creatures } = await readBestiary([join(SAMPLES, file)])
      expect.soft(creatures, file).toHaveLength(count)
      for (const { name, weapons, ...values } of checks) {
        const creature = creatures.find((each) => lower(each.name) === lower(name))
        const derived = { toughnessBonus: bonusFor(creature, 't'), armourBody: creature.armour.body }
        expect
          .soft({ ...creature, ...creature.characteristics, ...derived }, file)
          .toMatchObject({ system, ...values })
        const armed = creature.weapons.filter((weapon) => weapon.class !== 'psychic')
        if (weapons) expect.soft(setOf(armed.map((weapon) => weapon.name)), file).toEqual(setOf(weapons))
      }
    }
  })

  test('are 40, and each can join a fight and attack with each weapon', async () => {
    const { creatures, problems } = await readBestiary([join(SAMPLES, FOLDER)])
    expect(creatures).toHaveLength(40)
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])

    for (const creature of creatures) {
      const bench = new Bench({ mark: { player: true, wounds: 30 } })
      bench.play({
        type: 'add-creatures',
        id: 'foe',
        creature,
        count: 1,
        side: 'foes',
        group: creature.magnitude,
      })
      for (const { id, name, class: kind } of creature.weapons) {
        for (const seed of ['a', 'b', 'c']) {
          const action = { type: 'attack', who: 'foe-1', target: 'mark-1', weapon: id }
          const { scene, steps } = resolve(bench.scene, action, { options: bench.options, seed, answers: {} })
          // With no skill at all it fails unrolled, as the import warns.
          const skill = creature.characteristics[{ melee: 'ws', psychic: 'wp' }[kind] ?? 'bs']
          expect
            .soft(
              steps.some((step) => step.kind === 'roll'),
              `${creature.name}: ${name}`,
            )
            .toBe(skill > 0)
          expect.soft(malformed(writesBetween(bench.scene, scene))).toBeUndefined()
        }
      }
    }
  })
})
