import { say, type IdsOf, type Text } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { othersOf } from '../../fight/sides'
import { armourAt, characteristic } from '../characteristics'
import { has } from '../conditions/active'
import { hasQuality, isGun, type Characteristic } from '../creature'
import type { Fighter } from '../game'
import { rollTest, skillTest } from '../test'
import type { VehicleEffect } from '../vehicles/damage/effect'
import { RULE, type Critical, type Op } from '../wounds/critical'
import { grenadesOf } from '../wounds/critical-bystanders'
import type { Effect } from './effect'

// What decides between a row's branches: a test, or a fact.

type Failure = Effect | VehicleEffect

export function passesEffectTest(
  { char, modifier, fail }: Pick<Op<'test'>, 'char' | 'modifier'> & { fail: readonly Failure[] },
  { victim, rule = RULE }: Critical,
  ctx: Context,
): boolean {
  const purpose = purposeOf(fail)
  const modifiers = term(say('test.difficulty'), modifier, rule)
  if (char === 'Dodge')
    return rollTest(victim, { ...skillTest('dodge', rule, modifiers), purpose }, ctx).passed
  const maims = fail.some((each) => each.op === 'lose' && ['hand', 'arm', 'foot', 'leg'].includes(each.part))
  const test = { rule, characteristic: testedBy(victim, char), modifiers, purpose }
  return rollTest(victim, { ...test, tags: maims ? ['maiming'] : [] }, ctx).passed
}

function testedBy(victim: Fighter, char: Exclude<Op<'test'>['char'], 'Dodge'>): Characteristic {
  if (char !== 'Ag_or_S') return char.toLowerCase() as Lowercase<typeof char>
  return characteristic(victim, 's') > characteristic(victim, 'ag') ? 's' : 'ag'
}

const PURPOSE_OF: Partial<Record<Failure['op'], IdsOf<'purpose'>>> = {
  damage: 'avoid',
  death: 'live',
  drop_held: 'grip',
  fatigue: 'fatigue',
  flee: 'flee',
  on_fire: 'fire',
  prone: 'footing',
  stunned: 'stun',
  test_penalty: 'penalty',
}

/** Names a test by what failing it causes: death if that is listed, else the first effect. */
function purposeOf(fail: readonly Failure[]): Text {
  const worst = fail.find(({ op }) => op === 'death') ?? fail[0]
  if (worst?.op === 'lose') return say('purpose.keep', { part: worst.part })
  return say(`purpose.${(worst && PURPOSE_OF[worst.op]) ?? 'worse'}`)
}

/** The default answer to a question that the stat block cannot settle. */
export function guessFact(fact: Op<'if'>['cond'], { victim, location }: Critical): boolean {
  const { weapons } = victim.creature
  switch (fact) {
    case 'helmet':
      return armourAt(victim, 'head') > 0
    case 'armoured':
      return armourAt(victim, location) > 0
    case 'carries_ammo':
      return weapons.some((weapon) => isGun(weapon) && weapon.clip !== null)
    case 'carries_grenades':
      return grenadesOf(victim).length > 0
    case 'holds_powered_weapon':
      return weapons.some((weapon) => hasQuality(weapon, 'power-field'))
    case 'holds_ranged_weapon':
      return weapons.some(isGun)
    case 'can_flee':
      return !has(victim, 'snared', 'helpless')
    case 'soul_within_50_m':
      return othersOf(victim).length > 0
    case 'has_cybernetics':
    case 'power_is_helpful':
    case 'daemon_wins':
    case 'hits_obstacle':
    case 'holds_explosive':
      return false
  }
}
