import { expect, it } from 'vitest'
import { translate } from '../../../../locales/translate'
import { compiledFor } from '../../../abilities/compile'
import { sayAbility } from '../../../abilities/describe'
import { blankCreature } from '../../creature'
import { DEFAULT_OPTIONS } from '../../options'
import { Duel, RIFLE } from '../../testing/duel'
import { VOCABULARY } from '../vocabulary'

function read(fields) {
  const creature = { ...blankCreature('eel', 'Silt Eel'), ...fields }
  const [ability] = compiledFor(creature, DEFAULT_OPTIONS, VOCABULARY).abilities
  return { status: ability.status, does: translate('en', sayAbility(ability, VOCABULARY)) }
}
const gift = (text, fields) => read({ traits: [{ name: 'Gift', text }], ...fields })

it.each([
  ['It is immune to Fear, Pinning and poisons.', /Fear.*Pinning.*Poison/],
  ['Невосприимчив к ядам и оглушению', /Poison.*Stunned/],
  ['This creature gains a +3 bonus to Initiative.', /\+3 initiative/],
  ['−10 на все тесты WP и Ag.', /Willpower or Agility.*−10/],
  ['+10 to Toughness tests; an extra Reaction each round.', /Toughness.*\+10.*\+1 to its Reactions/],
  ['Attacks against it are at –10.', /is attacked.*−10/],
])('plays %j', (text, does) => {
  expect(gift(text)).toEqual({ status: 'played', does: expect.stringMatching(does) })
})

it.each([
  ['Immune to Fear and flattery.', /immune to Fear/],
  ['Доп. Реакция. Дышит водой. Плавает. Ест только ил.', /\+1 to its Reactions/],
])('plays the opening of %j, and prompts for the rest', (text, does) => {
  expect(gift(text)).toEqual({ status: 'prompted', does: expect.stringMatching(does) })
})

it.each([
  'Immune to Fear while its master lives.',
  'Immune to Fear and Pinning of mortal make.',
  'Иммунитет к страху. Действует, только пока жив вожак.',
  'Immune to Fear. It swims. It digs. All this ends at dawn.',
  'It may enter a trance. Immune to Fear.',
  '+10 to Toughness and swimming tests.',
  '+2 к инициативе в воде.',
  '.',
])('only shows %j', (text) => expect(gift(text).status).toBe('shown'))

it.each([
  { traits: [{ name: 'Gift (optional)', text: 'Immune to Fear.' }] },
  { notes: 'Black Draught: Immune to Fear.' },
])('does not read what may not always apply: %j', (fields) => expect(read(fields).status).toBe('shown'))

it('talent.printed: a multiple is in the profile only if the bonuses hold it', () => {
  const status = (unnatural) => gift('x2 Strength and Agility', { unnatural }).status
  expect(status({ s: { times: 2 }, ag: { plus: 3 } })).toBe('profile')
  expect(status({ s: { times: 2 } })).toBe('shown')
})

it('takes the target’s own AgB from a shot at it', () => {
  const duel = new Duel(RIFLE, {
    kael: { bs: 40, ag: 20 },
    ork: { ag: 60, talents: [{ name: 'Юркий', text: 'Атакам по нему −A.b на попадание.' }] },
  })
  expect(duel.needs()).toEqual([34])
})
