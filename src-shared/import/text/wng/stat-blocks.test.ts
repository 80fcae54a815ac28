import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { packSchema } from '../../../bestiary/pack'
import { imported } from '../../testing/actors'
import { BLOCK, listed, threatActor } from '../../testing/threats'
import { readWngText } from './stat-blocks'

const ATTRIBUTES = 'S T A I Wil Int Fel\n5 4 3 4 2 1 1'
const RUSSIAN = `Трюмный ловчий
Ступень 1 2 3 4
Угроза А Э Р Р
Ключевые слова: ЗВЕРЬ
С Вын Лов Иниц СВ Инт Общ
5 4 3 4 2 1 1
Стойкость: 7 (Ракушки: 2 КБ)
Защита 5, Раны 6, Шок —
Навыки: По умолчанию 4, Внимание 6 (Пассивное 4), Навык ближнего боя 7
ДЕЙСТВИЕ: Багор: 7 +1к3 ED / АР −1 / Дальность 1 / Жестокое
ПОГИБЕЛЬ: Омут: Потратьте 2 Погибели, чтобы утянуть врага.
РЕШИМОСТЬ: Потратьте 1 Погибель, чтобы бросить 5к6.
Убеждённость Самообладание Скорость Размер
2 3 7 Большой`

describe('a pasted threat', () => {
  const { creature } = imported(BLOCK)
  const numbers = {
    attributes: { strength: 5, initiative: 4, intellect: 1 },
    classes: ['adversary', 'elite', 'troop', 'troop', null],
    skills: { awareness: 5, weapon: 3 },
    resilience: 7,
    armour: 2,
    defence: 5,
    shock: null,
    determination: 5,
    size: 'large',
  }

  test('is read whole', () => {
    expect(imported(BLOCK).notes).toEqual([])
    expect(creature).toMatchObject({
      ...numbers,
      weapons: [{ damage: 7 }, { salvo: 2 }],
      abilities: [
        { kind: 'ruin', ruin: 2 },
        { kind: 'determination', ruin: null },
      ],
    })
  })

  test.for([
    '16 +2 ED / Проб. -4 / Дальность 6-12-18 / Залп 1',
    '16 +2 ED / Проб -4 / Дальность 6-12-18 / Залп 1',
    '16 +2 ED / ПР -4 / Дальность 6-12-18 / Залп 1',
    '16 + 2 ED · Проб. −4 · 6/12/18 м · Залп 1',
    '16 + 2 ED · AP −4 · 6/12/18 m · Salvo 1',
  ])('has a weapon written as %s', (profile) => {
    const { weapons } = imported(`${RUSSIAN}\nЖаровня: ${profile}`).creature
    expect(weapons[1]).toMatchObject({
      damage: 16,
      ed: '2',
      ap: -4,
      range: [6, 12, 18],
      salvo: 1,
      traits: [],
    })
  })

  test('has a skill and a trait under their other Russian names', () => {
    const text = RUSSIAN.replace('По умолчанию 4', 'Медика 7')
    const { creature } = imported(`${text}\nТесак: 9 + 4 ED · Ближний бой · Парирующее`)
    expect(creature.skills.medicae).toBe(6)
    expect(creature.weapons[1]).toMatchObject({ kind: 'melee', damage: 9, traits: [{ id: 'parry' }] })
  })

  test('is read in Russian', () => {
    const weapons = [{ kind: 'melee', ed: '1d3', ap: -1, traits: [{ id: 'brutal' }] }]
    expect(imported(RUSSIAN)).toMatchObject({ creature: { ...numbers, weapons }, notes: [] })
    expect(imported(RUSSIAN).creature.abilities[0]).toMatchObject({ name: 'Омут', ruin: 2 })
  })

  test.each([
    ['a word a line', BLOCK.replace(ATTRIBUTES, ATTRIBUTES.replaceAll(' ', '\n'))],
    ['a header a word a line', BLOCK.replace(/Tier.*\nThreat.*/, (rows) => rows.replaceAll(' ', '\n'))],
    ['pairs', BLOCK.replace(ATTRIBUTES, 'Strength: 5\nT 4, A 3, I 4 | Wil 2 | Int 1 | Fel 1')],
    ['Markdown', `## ${BLOCK}`.replace(ATTRIBUTES, '|S|T|A|I|Wil|Int|Fel|\n|---|---|\n|5|4|3|4|2|1|1|')],
    ['bold labels', BLOCK.replace(/^[A-Z]+:/gm, '**$&**')],
    [
      'wrapped lines',
      BLOCK.replace('Rapid ', 'Rapid\n').replace('BEAST, ', 'BEAST,\n').replace('Weapon ', 'Weapon\n'),
    ],
    ['headings', BLOCK.replace(/^(ACTION|RUIN|DETERMINATION|SKILLS): /gm, '$1\n')],
    ['armour below', BLOCK.replace('7 (Barnacles: 2 AR)', '7\nBarnacles: 2 AR')],
    ['tabs and empty lines', BLOCK.replaceAll(' ', '\t').replaceAll('\n', '\r\n\r\n')],
  ])('is the same with %s', (_layout, text) => {
    expect(imported(text)).toMatchObject({ creatures: [creature], notes: [] })
  })

  test('is one of many, and a broken one stops no other', () => {
    const broken = BLOCK.replace('STALKER', 'RAT').replace('5 4 3 4 2 1 1', '5 4 3 4 2 1')
    const { names, errors } = imported(
      [BLOCK.replace('\n', '\nIt lurks below.\n'), broken, RUSSIAN].join('\n'),
    )
    expect(names).toEqual(['BILGE STALKER', 'Трюмный ловчий'])
    expect(errors).toEqual([expect.stringMatching(/BILGE RAT.*7 labels/)])
  })

  test('keeps and flags a stray line', () => {
    const { creature: stray, notes } = imported(`${BLOCK}\nIt smells of tar.`)
    expect(stray.notes).toContain('tar')
    expect(notes).toHaveLength(1)
  })

  test.each([
    'Thug\nWS BS S T Ag Int Per WP Fel\n30 30 30 30 30 30 30 30 30\nWounds: 10\nSkills: Awareness',
    'Thug\nStrength: 30\nToughness: 30\nAgility: 30\nInt: 30\nWillpower: 30\nFel: 30\nInitiative: 3',
    `Громила\n${'WS BS S T A I P W F'.replaceAll(' ', '\n')}\nРаны: 10\nСтойкость: 30\nРазмер: 0`,
  ])('is not found in d100 text', (text) => {
    expect(readWngText(text)).toEqual([])
  })
})

describe('spoilt threats', () => {
  const actor = threatActor({ items: [{ name: 'Gaff', type: 'weapon', system: { damage: { base: 7 } } }] })
  const survives = (text) => {
    expect(packSchema.safeParse(imported(text).pack).error).toBeUndefined()
  }
  const check = (...parts) => fc.assert(fc.property(...parts), { seed: 40_000, numRuns: 100 })

  test('cut, shuffled or garbled text never crashes', () => {
    check(fc.shuffledSubarray(`${BLOCK}\n${RUSSIAN}`.split('\n')), (lines) => survives(lines.join('\n')))
    check(fc.nat(BLOCK.length), fc.nat(40), fc.string(), (at, cut, junk) =>
      survives(BLOCK.slice(0, at) + junk + BLOCK.slice(at + cut)),
    )
  })

  test.each([listed(), actor])('an odd value in any field never crashes', (threat) => {
    check(fc.nat(80), fc.jsonValue({ maxDepth: 2 }), (at, odd) => {
      let seen = 0
      survives(JSON.stringify([threat], (_key, value) => (seen++ === at + 1 ? odd : value)))
    })
  })

  test.each(['1', '(', 'a ', '1 +', '\nS', '\nA'])('a long run of %j does not hang', (run) => {
    survives(BLOCK.replace('Brutal', run.repeat(4000)))
  })
})
