import { expect, test } from 'vitest'
import { csvOf } from '../../../bestiary/export/csv'
import { sayPower } from '../../../bestiary/power-wording/wng'
import { translate } from '../../../locales/translate'
import { blankCreature } from '../../../rules/wng/creature'
import { reportAbilities } from '../../ability-report'
import { imported } from '../../testing/actors'
import { withPsykerPowers } from './powers'

function read(text, fields = {}) {
  const notes = []
  const abilities = text ? [{ name: 'Gift', text, ruin: null }] : []
  const seer = { ...blankCreature('seer', 'Seer'), keywords: ['Psyker'], abilities, ...fields }
  const creature = withPsykerPowers(seer, ({ key }) => notes.push(key))
  return { creature, names: creature.weapons.map(({ name }) => name), notes }
}

test.for([
  ['She knows Smite, Psyniscience, Deny the Witch, and Eye of Salt.', ['Smite', 'Eye of Salt']],
  ['She tries to activate Crush or a Tidal psychic power.', ['Crush']],
  ['She knows Assail and up to two Tidal, Lunar, or Solar powers.', ['Assail']],
  ['Она знает Сокрушение и Солёный взгляд.', ['Сокрушение', 'Солёный взгляд']],
  ['She uses any Tidal rite or the Dark Flame psychic ability.', ['Dark Flame']],
  ['She ignores the Smite psychic power.', []],
  ['Her tail can crush a door.', []],
])('“%s” names %j', ([text, names]) => expect(read(text).names).toEqual(names))

test('a line of the notes names powers, and one who is no psyker gets none', () => {
  expect(read('', { notes: 'Psychic Powers: Terrify, Smite' }).names).toEqual(['Terrify', 'Smite'])
  expect(read('She knows Smite.', { keywords: [] })).toMatchObject({ names: [], notes: [] })
})

test('one who casts for Ruin has the power, even with no keyword', () => {
  expect(read('Spend 1 Ruin to use a Tidal psychic power or Smite.', { keywords: [] }).names).toEqual([
    'Smite',
  ])
})

test('a psyker that names no power gets a note', () => {
  expect(read('')).toMatchObject({ names: [], notes: ['wng-psychic.none-named'] })
})

test('another power keeps its DN and its text, and its DN is never made up', () => {
  const { weapons } = read('She knows Hex and Brine. Hex: DN 6, Action. Milk turns sour.').creature
  expect(weapons).toMatchObject([
    {
      name: 'Hex',
      kind: 'power',
      dn: 6,
      notes: 'DN 6, Action. Milk turns sour.',
      power: { dnFrom: 'fixed' },
    },
    { name: 'Brine', power: { dnFrom: 'asked' } },
  ])
})

test.for([
  ['DN 6, Range 35m - Milk turns sour.', 'DN 6, 35 m'],
  ['DN 6, Action, 1 Round, 18m, Multi-Target Yes - Milk turns sour.', 'DN 6, 18 m'],
  ['DN 6, Range 20m radius - Milk turns sour.', 'DN 6'],
  ['DN 6, Action. Milk sours, 5m away.', 'DN 6'],
])('“%s” gives the range in “%s”', ([text, terms]) => {
  const [hex] = read(`She knows Hex. Hex: ${text}`).creature.weapons
  expect(translate('en', sayPower(hex))).toContain(`(${terms})`)
})

const harm = (kind, amount) => [{ op: 'harm', kind, amount }]

test.for([
  [
    'Make a Psychic Mastery (Wil) Test; if successful the target suffers 1d3 Mortal Wounds',
    null,
    '0',
    harm('mortal', '1d3'),
  ],
  ['The target takes d6 + 1 Shock. Potency: [1] +1 Shock.', null, '0', harm('shock', '1d6+1')],
  ['Targets drenched by the wave take 9 +3 ED damage and must test Agility or slip', 9, '3', []],
  ['It makes a Toughness test. If successful, the target suffers 2 Shock.', null, '0', []],
  ['Targets that fail a test take 9 +3 ED damage.', null, '0', []],
  ['The target suffers 1 Shock each round.', null, '0', []],
  ['The target suffers 1 Shock. Daemons suffer 2 Mortal Wounds instead.', null, '0', []],
  ['The target takes 9 +3 ED damage. It has AP -2.', null, '0', []],
  ['The psyker suffers 1d3 Mortal Wounds.', null, '0', []],
])('only plain harm is read from “%s”', ([text, damage, ed, effects]) => {
  const [hex] = read(`She knows Smite or a power: Hex (DN 5, Range 9m - ${text}).`).creature.weapons
  expect(hex).toMatchObject({ damage, ed, notes: `DN 5, Range 9m - ${text}`, power: { effects } })
})

test('only a listed power that the stat block leaves unchanged is reported as played', () => {
  const { creature } = read('She knows Smite, Crush and Brine. Her Crush reaches twice as far.')
  expect(
    reportAbilities(creature)
      .slice(1)
      .map(({ status }) => status),
  ).toEqual(['played', 'prompted', 'prompted'])
})

test('a power comes back from a spreadsheet', () => {
  const { creature } = read('', { notes: 'Psychic Powers: Smite' })
  const back = imported(csvOf([{ ...creature, notes: '' }], 'en')).creature
  expect(back.weapons).toMatchObject([{ name: 'Smite', kind: 'power' }])
})
