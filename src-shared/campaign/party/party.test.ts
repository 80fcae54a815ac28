import { describe, expect, test } from 'vitest'
import { itemLookup } from '../../armoury/lookup'
import { entriesIn, slicesOf } from '../../bestiary/slices'
import { actor, blade, gun, imported, item } from '../../import/testing/actors'
import { forgeCharacter } from '../../import/testing/characters'
import { D100_VEHICLES } from '../../import/testing/vehicles'
import { translate } from '../../locales/translate'
import { blankWeapon } from '../../rules/d100/creature'
import { PAUSED, PLANNED } from '../../samples'
import { firstInvalidKey } from '../change'
import { xpEarned } from '../character-events'
import { CampaignBuilder } from '../testing/campaign-builder'
import { Sample } from '../testing/sample'
import { scoresIn } from './scores'
import { duplicateCharacter, giveRewards } from './edits'
import { incomingOf, refusalOf } from './incoming'
import { previewOf } from './preview'
import { recapOfSession } from './session'
import { takeIn } from './take-in'

const words = (texts) => texts.map((text) => translate('en', text))
const oskel = (fields) =>
  actor({
    _id: 'abc',
    name: 'Oskel',
    type: 'character',
    insanity: 2,
    xp: { total: 900, spent: 700 },
    items: [gun(), item('gear', 'Lamp'), item('gear', 'Rope'), item('gear', 'Chalk')],
    ...fields,
  })

function incoming({ records }, content) {
  const entries = entriesIn(slicesOf(imported(content).pack, '')(0).entries)
  return incomingOf(entries, records, { items: itemLookup([]), library: () => undefined })
}

function withOskel() {
  const campaign = new CampaignBuilder()
  const [first] = incoming(campaign, oskel())
  expect(firstInvalidKey(campaign.edit((records) => takeIn(records, 'o', first)).writes)).toBeUndefined()
  return campaign
}

describe('importing a vehicle', () => {
  test('again updates it, and keeps its damage', () => {
    const campaign = new CampaignBuilder()
    const [first] = incoming(campaign, D100_VEHICLES.list)
    campaign.edit((records) => takeIn(records, 'v', first))
    campaign.edit(({ character }) => void (character.v.state.damage = 6))
    const [again] = incoming(campaign, { ...D100_VEHICLES.list, structural_integrity: 30 })
    expect(words(previewOf(again, campaign.records).changes)).toEqual([expect.stringContaining('28 → 30')])
    campaign.edit((records) => takeIn(records, again.updates, again))
    expect(Object.values(campaign.records.character)).toMatchObject([{ id: 'v', state: { damage: 6 } }])
    expect(incoming(campaign, oskel({ name: 'Slag Hauler' }))[0].updates).toBeUndefined()
  })

  test('leaves alone a person of its name', () => {
    expect(incoming(withOskel(), { ...D100_VEHICLES.list, name: 'Oskel' })[0].updates).toBeUndefined()
  })
})

describe('importing a character', () => {
  test('gives a new one its state, XP and gear', () => {
    const { o } = withOskel().records.character
    expect(o).toMatchObject({ player: true, gear: ['Lamp', 'Rope', 'Chalk'] })
    expect(o.state).toMatchObject({ damage: 5, insanity: 2, xp: 700, marine: true, fury: true })
    expect(xpEarned(o)).toBe(900)
  })

  test('again says what changed, and keeps what the campaign did', () => {
    const campaign = withOskel()
    const gunId = campaign.records.statBlock.o.weapons[0].id
    campaign.edit(({ character: { o }, statBlock }) => {
      Object.assign(o.state, { damage: 9, insanity: 11, weapons: { [gunId]: { fired: 4 } } })
      o.gear = ['Lamp', 'Chalk', 'Idol']
      statBlock.o.weapons.push(blankWeapon('found', 'Found gun'))
    })
    const items = [
      blade(),
      gun({ dmg: '1d10+4' }),
      item('gear', 'Lamp'),
      item('gear', 'Rope'),
      item('talent', 'Grit'),
    ]
    const [again] = incoming(
      campaign,
      oskel({ name: 'Old Oskel', profile: { ws: 46 }, xp: { total: 900, spent: 800 }, items }),
    )
    const { changes, kept } = previewOf(again, campaign.records)
    expect(words(changes)).toEqual([
      'Name Oskel → Old Oskel',
      'Weapon Skill 41 → 46',
      'XP spent 700 → 800',
      'New: Gaff, Grit',
      'Gone: Chalk',
      'Changed: Bilge gun, Notes',
    ])
    expect(words(kept)).toEqual(['Wounds 8 / 17 (the file has 12 / 17)', 'Insanity 11 (the file has 2)'])

    campaign.edit((records) => takeIn(records, again.updates, again))
    const [{ o }, { weapons }] = [campaign.records.character, campaign.records.statBlock.o]
    expect(o).toMatchObject({ gear: ['Lamp', 'Idol'], state: { damage: 9, insanity: 11, xp: 800 } })
    expect(weapons.map(({ name }) => name)).toEqual(['Gaff', 'Bilge gun', 'Found gun'])
    expect(new Set(weapons.map(({ id }) => id)).size).toBe(3)
    expect(o.state.weapons[weapons[1].id]).toEqual({ fired: 4 })
    expect(campaign.edit((records) => takeIn(records, 'o', again)).writes).toEqual([])
  })

  test('of the other game is refused with the cause', () => {
    const reason = refusalOf(imported(forgeCharacter()).creature, new CampaignBuilder().records)
    expect(translate('en', reason)).toMatch(/Tallow is a character for Wrath & Glory/)
  })
})

test('a duplicate is unhurt and takes no update, and rewards add up', () => {
  const campaign = withOskel()
  campaign.edit((records) => duplicateCharacter(records, 'o', 'p'))
  campaign.edit((records) => duplicateCharacter(records, 'p', 'q'))
  campaign.edit((records) => giveRewards(records, [{ character: 'o', xp: 50, loot: ['Idol'] }], 'Ambush'))
  const { character, statBlock } = campaign.records
  expect([statBlock.p.name, statBlock.q.name]).toEqual(['Oskel 2', 'Oskel 3'])
  expect(character.p).toMatchObject({ gear: ['Lamp', 'Rope', 'Chalk'], state: { damage: 0, marine: true } })
  expect([xpEarned(character.o), character.o.gear.at(-1)]).toEqual([950, 'Idol'])
  expect(incoming(campaign, oskel())[0].updates).toBe('o')
})

describe('score', () => {
  const state = (fields) => ({ system: 'd100', damage: 0, dead: false, horde: null, weapons: {}, ...fields })
  const mob = (size) => ({ system: 'wng', wounds: 0, dead: false, ammo: 3, weapons: {}, mob: { size } })
  const write = (key, before, after) => ({ key, before, after })
  const foe = (from, to, side = 'foes') =>
    write('combatant/f', ...[from, to].map((each) => ({ side, is: { name: 'Rat', state: each } })))
  const fired = (from, to) =>
    write('character/a', ...[from, to].map((n) => ({ state: state({ weapons: { gun: { fired: n } } }) })))
  const opening = {
    label: '',
    round: 1,
    writes: [
      ...['a', 'b'].map((id) => write(`combatant/${id}1`, null, { side: 'party', is: { character: id } })),
      write('encounter/e', null, { acting: 'a1' }),
    ],
  }
  const records = { statBlock: { a: { name: 'Ann' }, b: { name: 'Bo' } } }
  const shot = (who) => ({ key: 'attack.title', params: { who, target: 'Rat' } })
  const killed = foe(state({ damage: 2 }), state({ damage: 9, dead: true }))
  const wrecked = write(
    'combatant/t',
    ...[killed.before, killed.after].map(({ side, is }) => ({ side, is: { ...is, statBlock: 'truck' } })),
  )

  test.for([
    ['a kill', shot('Ann'), [killed, fired(2, 5)], { a: { kills: 1, damage: 7, ammunition: 3 } }],
    ['a shot out of turn', shot('Bo'), [killed], { b: { kills: 1, damage: 7 } }],
    ['damage that is called out', 'Rat: damage', [killed], { a: { kills: 1, damage: 7 } }],
    [
      'a horde',
      shot('Ann'),
      [foe(...[30, 26].map((magnitude) => state({ horde: { magnitude } })))],
      { a: { magnitude: 4 } },
    ],
    ['a mob', shot('Ann'), [foe(mob(9), mob(6))], { a: { kills: 3 } }],
    [
      'a vehicle',
      shot('Ann'),
      [write('statBlock/truck', null, { vehicle: {} }), wrecked],
      { a: { damage: 7 } },
    ],
    ['fire between turns', { key: 'fight.turn-ends' }, [killed], {}],
    ['harm to an ally', shot('Ann'), [foe(state(), state({ damage: 4 }), 'party')], {}],
    ['a reload', 'Ann: reload', [fired(9, 0)], {}],
  ])('%s', ([, label, writes, expected]) => {
    const counts = [...scoresIn([opening, { label, round: 1, writes }], records)]
      .map(([id, score]) => [id, Object.entries(score).filter(([, n]) => n > 0)])
      .flatMap(([id, some]) => (some.length > 0 ? [[id, Object.fromEntries(some)]] : []))
    expect(Object.fromEntries(counts)).toEqual(expected)
  })

  test.for([
    ['one after the other', false, 0, 2],
    ['with a new session between', true, 0, 1],
    ['a day apart', false, 24, 1],
  ])('a session, of two fights %s', async ([, isNew, hours, count]) => {
    const sample = new Sample('d100')
    sample.play(PAUSED, { type: 'end-fight' })
    if (isNew) sample.play('campaign', { type: 'downtime', id: 'session' })
    sample.play(PLANNED, { type: 'start-fight' })
    const changesOf = async (scope) =>
      (await sample.changesOf(scope)).map((each) => ({
        ...each,
        at: scope === PLANNED ? hours * 3_600_000 : 0,
      }))
    const { fights, characters } = await recapOfSession(PLANNED, sample.records, { ...sample, changesOf })
    expect(fights).toHaveLength(count)
    expect(characters.some(({ score }) => score.ammunition > 0)).toBe(count === 2)
  })
})

test('two characters of one name in an import are each noted', () => {
  const keys = (...actors) =>
    incoming(new CampaignBuilder(), actors).map(({ notes }) => notes[0]?.key === 'party-import.twice')
  expect(keys(oskel(), oskel({ _id: 'def', insanity: 5, items: [blade()] }))).toEqual([true, true])
  expect(keys(oskel())).toEqual([false])
})
