import { expect, it } from 'vitest'
import { conditionsOn, duel, engage, extraDice, HIT, MISS, strike } from '../../attack/testing/duel'
import { press, USE } from '../../testing/abilities'

// From an ability's text to the card.

const written = (text) => ({ abilities: [{ name: 'Gift', text, ruin: null }] })

it('wng.attack: Defence that is bought against an attack counts against that attack, and once against the next', () => {
  const text = 'When it is attacked, it may spend 1 Ruin to gain +2 Defence until the end of the round.'
  const bench = duel({}, { ork: written(text) })
  expect([strike(bench, { ...MISS, ...USE }).needs, strike(bench, MISS).needs]).toEqual([[5], [5]])
})

it('wng.damage: a weapon’s keyword is guessed from its name, and remembered for that weapon alone', () => {
  const weapons = [{ name: 'Boltgun' }, { name: 'Sling' }]
  const bench = duel({}, { vex: { weapons, ...written('When you use a BOLT weapon, you gain +2 ED.') } })
  const tick = { 'attack-if-gift-weapon-keyword-bolt': true }
  const ed = (weapon, given = {}) => extraDice(bench.attack('vex', 'ork', { ...HIT, ...given }, weapon))
  expect([ed('w1'), ed('w1', tick), ed('w2'), ed('w2', tick), ed('w2')]).toEqual([3, 3, 1, 3, 3])
})

it.each([
  ['It smells of peat.', ['suffocating']],
  ['It cannot suffocate.', []],
])('wng.hazards: with no air, and %j', (text, conditions) => {
  const bench = duel({}, { ork: written(text) })
  bench.ruling('hazard', 'ork', { hazard: 'suffocating' })
  expect(conditionsOn(bench)).toEqual(conditions)
})

const isPrompted = (card) => JSON.stringify(card).includes('ability.prompt')

it.each([
  ['It skips over difficult terrain.', 'walk', true],
  ['When it Sprints, it may zigzag.', 'sprint', true],
  ['When it Sprints, it may zigzag.', 'run', false],
])('wng.movement: %j, at a %s, is on the card: %s', (text, pace, isShown) => {
  const bench = duel({}, { vex: written(text) })
  expect(isPrompted(bench.manoeuvre('move', 'vex', { pace }))).toBe(isShown)
})

it('wng.hazards: a text about falling is on the card of a fall', () => {
  const bench = duel({}, { ork: written('It floats like a leaf when falling.') })
  expect(isPrompted(bench.ruling('hazard', 'ork', { hazard: 'falling', metres: 3 }))).toBe(true)
})

it('wng.engaged: only the first blow makes a fighter become Engaged', () => {
  const bench = duel(
    {},
    {
      vex: { weapons: [{ kind: 'melee' }] },
      ork: written('When an enemy becomes Engaged with it, he gags.'),
    },
  )
  expect([strike(bench, MISS), strike(bench, MISS)].map(isPrompted)).toEqual([true, false])
})

it('wng.wounded: a text about Exhaustion waits until Shock runs out', () => {
  const bench = duel({}, { ork: { ...written('It is immune to Exhausted.'), shock: 3 } })
  const shock = (amount) => isPrompted(bench.ruling('damage', 'ork', { kind: 'shock', amount }))
  expect([shock(1), shock(3)]).toEqual([false, true])
})

it('wng.attack: a text that is given to an ally is on its attacks until the giver’s next turn', () => {
  const text =
    'As a Simple Action, pick one ally. Until the start of your next turn, it gains +1 die to odd attacks.'
  const bench = duel({}, { vex: written(text), kit: { player: true, weapons: [{}] } })
  const shows = () => JSON.stringify(bench.attack('kit', 'ork', MISS).steps).includes(text)
  const before = shows()
  press(bench, 'vex')
  const during = [shows(), shows()]
  do bench.next()
  while (bench.fighter('kit').combatant.stance.conditions.length > 0 && bench.round < 3)
  expect([before, during, shows(), bench.round]).toEqual([false, [true, true], false, 2])
})

it('wng.attack: a text for one attack is on the next attack alone', () => {
  const bench = duel(
    {},
    { vex: written('As a Simple Action, she licks a dart. Her next attack gains +1 ED by night.') },
  )
  press(bench, 'vex')
  expect(bench.tags('vex')).toHaveLength(1)
  strike(bench, MISS)
  expect(bench.tags('vex')).toEqual([])
})

it('wng.attack: a named leader’s aura is offered to those whose keyword is left blank', () => {
  const leader = {
    player: true,
    keywords: ['FEN', 'REED KIN'],
    ...written('REED KIN allies within 6m gain +2 ED.'),
  }
  const asks = (keywords) =>
    JSON.stringify(strike(duel({}, { vex: { keywords }, leader }), MISS)).includes('keyword-reed-kin')
  expect([asks(['FEN', '[KIN]']), asks(['FEN', 'MUD KIN'])]).toEqual([true, false])
})

it.each([
  ['Whenever it suffers 1 or more Wounds, its sap stings.', true],
  ['When it suffers 1 or more Wounds, it may sulk as a Reflexive Action.', false],
])('wng.damage: %j is on the card of a killing blow: %s', (text, isShown) => {
  const bench = duel({}, { ork: { ...written(text), wounds: 1 } })
  expect(isPrompted(bench.ruling('damage', 'ork', { kind: 'mortal', amount: 9 }))).toBe(isShown)
})

it('wng.mob: a text about a death nearby is shown when one of a mob dies', () => {
  const bench = duel({}, { vex: written('When an enemy within 9m is slain, she cackles.'), ork: { mob: 5 } })
  expect(isPrompted(bench.ruling('damage', 'ork', { kind: 'mortal', amount: 1 }))).toBe(true)
})

it.each([
  [{}, 1],
  [{ 'seizing/use-gift-2-vex-1': true }, 2],
])('wng.seize: a free seize is a tick on its card, and with %j leaves %i Glory', (ticks, glory) => {
  const text = 'When it takes a turn, it may Seize the Initiative for free.'
  const bench = duel({}, { vex: written(text), kit: { player: true } }).setPools({ glory: 2 })
  expect([isPrompted(bench.command('seize', ticks)), bench.pool('glory')]).toEqual([true, glory])
})

it.each(['pin', 'interact'])(
  'wng.options: a text about Resolve is on the card of a %s against it',
  (manoeuvre) => {
    const isShown = (text) => isPrompted(duel({}, { ork: written(text) }).manoeuvre(manoeuvre, 'vex'))
    const texts = ['It gains +1 Resolve by night.', 'It gains +1 die to Stealth tests by night.']
    expect(texts.map(isShown)).toEqual([true, false])
  },
)

it.each([
  [9, 1],
  [10, 2],
  [25, 3],
])('wng.mob: an Icon, and one more for every ten, gives a mob of %i this many: %i', (mob, icons) => {
  const text = 'A Mob of Orkz gains +1 Icon on Resolve tests. This increases by +1 for every ten Orkz.'
  const abilities = [{ name: 'Gift', kind: 'mob', text, ruin: null }]
  const card = duel({}, { ork: { mob, abilities } }).ruling('test', 'ork', {
    what: 'resolve',
    wrath: 2,
    pool: 2,
  })
  expect(card.steps.find((step) => step.text.key === 'wng.icons').text.params.n).toBe(icons)
})

it('wng.attack: a leader gives dice and ED in melee to those who share its keyword', () => {
  const text =
    'All creatures that share a CLAN Keyword with this Threat within 10m gain +2 bonus dice and ED to melee attacks.'
  const [keywords, weapons] = [['[CLAN]'], [{ kind: 'melee', ed: '1' }]]
  const ed = (own) =>
    extraDice(
      strike(
        duel({}, { vex: { keywords: own, weapons }, boss: { side: 'party', keywords, ...written(text) } }),
        HIT,
      ),
    )
  expect([ed(keywords), ed(['HUMAN'])]).toEqual([1 + 2, 1])
})

it('wng.attack: a dying blow has the bonus of its own aura', () => {
  const abilities = [
    { name: 'Fervour', text: 'All WITCHES within 10m gain +2 ED to melee attacks.', ruin: null },
    {
      name: 'Spite',
      text: 'When slain, this Threat makes an immediate melee attack if possible.',
      ruin: null,
    },
  ]
  const ork = { abilities, keywords: ['WITCHES'], wounds: 1, weapons: [{ kind: 'melee', ed: '1' }] }
  const card = engage(duel({}, { ork }), 'vex', 'ork').ruling('damage', 'ork', {
    amount: 9,
    kind: 'mortal',
    ...HIT,
  })
  expect(extraDice(card)).toBe(1 + 2)
})

it('wng.attack: a shout gives dice to its kin, and to nobody else', () => {
  const text =
    'Spend 1 Ruin. This Threat and all allies with the WITCH Keyword within 10 metres gain +2 bonus dice to Weapon Skill Tests until the end of this Threat’s next Turn.'
  const keywords = ['WITCH']
  const ork = { keywords, abilities: [{ name: 'Gift', kind: 'ruin', text, ruin: 1 }] }
  const weapons = [{ kind: 'melee' }]
  const bench = duel({}, { ork, kin: { keywords, weapons }, hound: { keywords: ['BEAST'], weapons } })
  const pools = () =>
    ['kin', 'hound'].map(
      (who) => bench.preview({ type: 'attack', who: bench.idOf(who), target: 'vex-1', weapon: 'w1' }).sums[0],
    )
  const [kin, hound] = pools()
  press(bench, 'ork')
  expect(pools()).toEqual([kin + 2, hound])
})
