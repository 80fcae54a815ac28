import { describe, expect, test } from 'vitest'
import { countTo } from '../../lists'
import { LANGUAGES } from '../../locales/languages'
import { compiledFor } from '../../rules/abilities/compile'
import { QUALITIES } from '../../rules/d100/catalogue/qualities'
import { TRAITS } from '../../rules/d100/catalogue/traits'
import { blankCreature as blankD100 } from '../../rules/d100/creature'
import { HORDE_TRAITS } from '../../rules/d100/catalogue/horde-traits'
import { DEFAULT_OPTIONS as D100_OPTIONS } from '../../rules/d100/options'
import { RULE_SETS } from '../../rules/games'
import { creatureSchema } from '../../rules/schemas'
import { BaseBench } from '../../rules/testing/bench'
import { TRAITS as WNG_TRAITS } from '../../rules/wng/catalogue/weapon-traits'
import { blankCreature as blankWng, hasKeyword, THREAT_CLASSES } from '../../rules/wng/creature'
import { DEFAULT_OPTIONS as WNG_OPTIONS } from '../../rules/wng/options'
import { printedPool } from '../../rules/wng/values'
import { packSchema } from '../pack'
import { d100Armoury, starterPack, wngArmoury } from './index'

const GAMES = [
  {
    system: 'd100',
    armoury: d100Armoury,
    blank: blankD100,
    tables: ['first', 'second'].map((family) => ({ ...D100_OPTIONS, family })),
  },
  { system: 'wng', armoury: wngArmoury, blank: blankWng, tables: [WNG_OPTIONS] },
]
const WORDS = ['name', 'faction', 'keywords', 'notes', 'text', 'posts']

function wordsIn(value) {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, each]) => (WORDS.includes(key) ? each : wordsIn(each)))
}

const fightersIn = (value) => JSON.stringify(value, (key, each) => (WORDS.includes(key) ? undefined : each))

function fight(creature, victim, options, group = creature.magnitude) {
  const bench = new BaseBench(
    { foe: { creature, group }, victim: { creature: victim, player: true } },
    options,
  )
  bench.play({ type: 'start-fight' })
  return bench
}

function expectAttacks(bench, { weapons }) {
  expect(weapons.length).toBeGreaterThan(0)
  expect(new Set(weapons.map(({ id }) => id)).size).toBe(weapons.length)
  for (const { id } of weapons) {
    const { steps } = bench.preview({ type: 'attack', who: 'foe-1', target: 'victim-1', weapon: id })
    expect(
      steps.some(({ dice }) => dice?.length > 0),
      id,
    ).toBe(true)
  }
}

describe.each(GAMES)('the $system starters', ({ system, armoury, blank, tables }) => {
  const { creatures } = starterPack(system, 'en')
  const victim = blank('victim', 'Victim')
  const everything = (language) => [starterPack(system, language).creatures, armoury(language)]

  test.each(LANGUAGES)('are a valid pack and armoury in %s', (language) => {
    const pack = starterPack(system, language)
    expect(packSchema.parse(pack)).toEqual(pack)
    const { weapons, armour } = armoury(language)
    for (const suit of armour) {
      const armed = { ...victim, ...suit, weapons }
      expect(creatureSchema.parse(armed)).toEqual(armed)
    }
  })

  test.each(LANGUAGES)('have no ability that is only shown, in %s', (language) => {
    const abilities = starterPack(system, language).creatures.flatMap((creature) =>
      tables.flatMap((options) => compiledFor(creature, options, RULE_SETS[system].vocabulary).abilities),
    )
    expect(abilities.filter(({ status }) => status === 'shown').map(({ name }) => name)).toEqual([])
  })

  test('are enough to choose from', () => {
    expect(creatures.length).toBeGreaterThanOrEqual(20)
    expect(armoury('en').weapons.length).toBeGreaterThanOrEqual(20)
    expect(armoury('en').armour).toHaveLength(8)
  })

  test('differ between the languages in every word and in no figure', () => {
    expect(fightersIn(everything('ru'))).toBe(fightersIn(everything('en')))
    expect(wordsIn(everything('en')).filter((words) => /[а-яё]/i.test(words))).toEqual([])
    expect(wordsIn(everything('ru')).filter((words) => /[a-z]/i.test(words.replace(/DN|ED/g, '')))).toEqual(
      [],
    )
  })

  test.each(creatures.filter(({ vehicle }) => !vehicle))(
    '$name joins a fight and attacks with each weapon',
    (creature) => {
      for (const options of tables) expectAttacks(fight(creature, victim, options), creature)
    },
  )

  test.each(creatures.filter(({ vehicle }) => vehicle))(
    '$name has each weapon fired from some seat',
    (creature) => {
      const seats = ['driver', 'passenger', ...countTo(creature.vehicle.crew).map((post) => `crew-${post}`)]
      const fired = seats.flatMap((seat) => {
        const cast = {
          wagon: { creature },
          foe: { creature: victim },
          victim: { creature: victim, player: true },
        }
        const bench = new BaseBench(cast, tables[0])
        bench.play({ type: 'get-in', who: 'foe-1' }, { seat })
        bench.play({ type: 'start-fight' })
        const attacks = bench.rules.attacks(bench.fighter('foe'), bench.fighter('victim'))
        return attacks.map((attack) => bench.preview(attack).steps[0].text.params.weapon)
      })
      expect(fired).toEqual(expect.arrayContaining(creature.weapons.map(({ name }) => name)))
    },
  )

  test('have an armoury whose every weapon attacks', () => {
    const armed = { ...blank('foe', 'Foe'), weapons: armoury('en').weapons }
    for (const options of tables) expectAttacks(fight(armed, victim, options), armed)
  })
})

describe('the d100 creatures', () => {
  const { creatures } = starterPack('d100', 'en')
  const traits = creatures.flatMap((each) => each.traits)

  test.each(Object.keys(HORDE_TRAITS))('include a horde that fights with %s', (id) => {
    const horde = creatures.find((each) => each.magnitude && each.traits.some((trait) => trait.id === id))
    const { state } = fight(horde, blankD100('victim', 'Victim'), D100_OPTIONS).fighter('foe')
    expect(state.horde.traits.map((trait) => trait.id)).toContain(id)
  })

  test('include a psyker, a Fear-causer, a Swarm and a horde with a specialist', () => {
    const armedWith = (check) => creatures.filter(({ weapons }) => weapons.some(check))
    expect(armedWith((weapon) => weapon.class === 'psychic').some(({ psyRating }) => psyRating > 0)).toBe(
      true,
    )
    expect(armedWith(({ specialist }) => specialist).some(({ magnitude }) => magnitude > 0)).toBe(true)
    expect(traits).toContainEqual({ id: 'fear', name: 'Fear', rating: 2 })
    expect(traits).toContainEqual({ id: 'swarm', name: 'Swarm' })
  })

  test.each(LANGUAGES)(
    'have only features that the engine knows or that explain themselves in %s',
    (language) => {
      const all = starterPack('d100', language).creatures
      const weapons = [...all, d100Armoury(language)].flatMap((each) => each.weapons)
      const unexplained = (features, known) =>
        features.filter(({ id, name, text }) => !(id in known) && !(name && text))
      expect(
        unexplained(
          all.flatMap((each) => [...each.talents, ...each.traits]),
          { ...TRAITS, ...HORDE_TRAITS },
        ),
      ).toEqual([])
      expect(
        unexplained(
          weapons.flatMap(({ qualities }) => qualities),
          QUALITIES,
        ),
      ).toEqual([])
    },
  )
})

describe('the Wrath & Glory threats', () => {
  const { creatures } = starterPack('wng', 'en')

  test('keep their printed values and pools', () => {
    expect(creatures.flatMap(({ derived }) => derived)).toEqual([])
    const picker = creatures.find(({ id }) => id === 'starter-wreck-picker')
    expect([printedPool(picker, 'ballistic'), printedPool(picker, 'tech')]).toEqual([4, 3])
  })

  test('include every class, and Ruin actions', () => {
    expect(creatures.flatMap(({ classes }) => classes)).toEqual(expect.arrayContaining([...THREAT_CLASSES]))
    expect(creatures.some(({ abilities }) => abilities.some(({ ruin }) => ruin > 0))).toBe(true)
  })

  test.each(LANGUAGES)('mark as a psyker whoever has powers, in %s', (language) => {
    const all = starterPack('wng', language).creatures
    const psykers = all.filter((each) => hasKeyword(each, 'psyker'))
    expect(psykers.length).toBeGreaterThan(0)
    expect(all.filter(({ weapons }) => weapons.some(({ kind }) => kind === 'power'))).toEqual(psykers)
  })

  test.each(creatures.filter(({ classes }) => classes[0] === 'troop'))(
    '$name fights as a mob',
    (creature) => {
      const bench = fight(creature, blankWng('victim', 'Victim'), WNG_OPTIONS, 10)
      expect(bench.fighter('foe').state.mob).not.toBeNull()
      expectAttacks(bench, creature)
    },
  )

  test('have only weapon traits that the engine knows', () => {
    const traits = [...creatures, wngArmoury('en')]
      .flatMap(({ weapons }) => weapons)
      .flatMap((each) => each.traits)
    expect(
      traits.filter(({ id, condition }) => !(id in WNG_TRAITS) || (id === 'inflict' && !condition)),
    ).toEqual([])
  })
})
