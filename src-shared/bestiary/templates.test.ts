import { expect, test } from 'vitest'
import { Import } from '../import/import'
import { templateSheet } from './templates'

function imported(system, language) {
  const work = new Import('template')
  work.add('template.csv', new TextEncoder().encode(templateSheet(system, language)))
  expect(work.pack.problems).toEqual([])
  return work.pack.creatures
}

test.for(['en', 'ru'])('the d100 template imports with nothing to check: %s', (language) => {
  expect(imported('d100', language)).toMatchObject([
    {
      characteristics: { ws: 34, t: 35, fel: 22 },
      armour: { head: 0, body: 3, leftArm: 1 },
      skills: [{ id: 'dodge', bonus: 10 }],
      talents: [{ id: 'swift-attack' }],
      weapons: [
        { damage: '1d10+2', range: 30, rate: { semi: 2 }, clip: 12, reload: 2 },
        { class: 'melee', damage: '1d10+4', addsStrength: false, qualities: [{ id: 'tearing' }] },
      ],
    },
    { magnitude: 40, traits: [{ id: 'disciplined' }], weapons: [{ qualities: [{ id: 'primitive' }] }] },
  ])
})

test.for(['en', 'ru'])('the Wrath & Glory template imports with nothing to check: %s', (language) => {
  expect(imported('wng', language)).toMatchObject([
    {
      attributes: { strength: 4, fellowship: 2 },
      resilience: 5,
      defaultPool: 4,
      skills: { weapon: 3 },
      classes: ['elite', 'troop', 'troop', 'troop', 'troop'],
      weapons: [
        { kind: 'melee', damage: 7, ed: '2', ap: -1, traits: [{ id: 'brutal' }] },
        { kind: 'ranged', range: [6, 12, 18], salvo: 1, traits: [{ id: 'pistol' }] },
      ],
    },
  ])
})
