import { countTo } from '../../../lists'
import { say } from '../../../locales/message'
import { modifiersOf } from '../../abilities/in-force'
import { vocabularyOf } from '../../abilities/vocabulary'
import { formula, writeFormula } from '../../dice/formula'
import type { Context } from '../../fight/context'
import { chooseOne, memoryOf } from '../../fight/fighter'
import { enemiesOf } from '../../fight/sides'
import { mapOf } from '../../space/map-rules'
import { declareQualities } from '../attack/quality'
import { chooseDistance, chooseIntoMelee, chooseOther } from '../attack/setup'
import { plainStrike, redirect, type Strike } from '../attack/strike'
import { declareAbilities } from '../attack/strike-abilities'
import { surroundingsTerms } from '../attack/surroundings'
import { attackTest } from '../attack/to-hit'
import { bodyOf, isGroup } from '../bodies/body'
import { bonus } from '../characteristics'
import { isOut } from '../conditions/active'
import type { Weapon } from '../creature'
import { catalogueOf, type Fighter } from '../game'
import { rollTest, type TestSpec } from '../test'
import { chooseCover } from '../protection/cover'
import { affectAll, isFlameShot, type Working } from './affect'
import { payForPower } from './cost'
import { focus, intend, testOf } from './focus'
import { abilityOf, powerOf, statusOf, weaponAt, type Power } from './power'
import type { Scale } from './scaling'
import { canSustain, sustain } from './sustain'
import {
  chooseOthers,
  chooseTarget,
  firstReached,
  spreadsOnMap,
  standingWith,
  warnIfBeyondPower,
} from './targets'
import { overbleed } from './threshold'

/** `selected` is the target on screen. */
export function usePower(psyker: Fighter, selected: Fighter, weapon: Weapon, ctx: Context): void {
  const power = powerOf(weapon, psyker.situation.options)
  const [who, isAimed] = [psyker.name, !power.helpful && !spreadsOnMap(psyker, power)]
  const isArea = isAimed && (power.shape === 'blast' || power.shape === 'cone')
  const shown = (isArea && mapOf(psyker)?.chooseCell(psyker, ctx)) || selected
  ctx.heading(
    isAimed
      ? say('attack.title', { who, weapon: weapon.name, target: shown.name })
      : say('status.gains', { who, what: weapon.name }),
    power.key,
  )
  payForPower(psyker, power, ctx)
  manifest(psyker, chooseTarget(psyker, power, shown, ctx), power, ctx)
}

function manifest(psyker: Fighter, target: Fighter, power: Power, ctx: Context): void {
  const intent = intend(psyker, power, ctx)
  const { rating } = intent
  const scale = { PR: rating, WPB: bonus(psyker, 'wp') }
  const aimed = chooseStrike(psyker, firstReached(psyker, target, power, scale), power, scale, ctx)
  const { test, result, over, rebounds } = focus(intent, testOf(power, circumstancesOf(aimed, power)), ctx)
  if (!result.passed) return ctx.report(undefined, say('psy.fails', { name: power.weapon.name }), 'plain')

  const strike = withOverbleed(rebounds ? { ...redirect(aimed, psyker), others: [] } : aimed, power, over)
  announce(strike, power, rating, ctx)
  const working = { power, rating, strike, test, result }
  const wasOut = isOut(strike.target)
  const felt = intent.effort ? affectAll(working, ctx) : afterThreshold(working, over, ctx)
  if (power.sustain !== 'no' && felt.length > 0 && psyker.combatant && canSustain(psyker))
    sustain(psyker, power, rating, felt, ctx.at('sustain'))
  if (power.chains && !wasOut && isOut(strike.target) && canSustain(psyker))
    chain(psyker, power, ctx.at('chain'))
}

/** Asks what the engine cannot know about one use. */
function chooseStrike(psyker: Fighter, target: Fighter, power: Power, scale: Scale, ctx: Context): Strike {
  const weapon = withChosenQuality(weaponAt(power, scale), power, psyker, ctx)
  const strike = {
    ...plainStrike(psyker, target, weapon),
    distance: power.shot ? chooseDistance(psyker, target, { ...weapon, class: 'pistol' }, ctx) : null,
    modifiers: chooseOther(ctx),
    situation: power.shot ? chooseIntoMelee(psyker, target, ctx) : {},
    cover: weapon.damage === null || power.internal ? undefined : chooseCover(psyker, target, ctx),
    others: chooseOthers(psyker, target, power, scale, ctx),
  }
  warnIfBeyondPower(strike, power, scale, ctx)
  return power.helpful ? strike : (declareAbilities([declareQualities(strike, ctx)], ctx)[0] ?? strike)
}

function withChosenQuality(weapon: Weapon, { oneOf = [] }: Power, psyker: Fighter, ctx: Context): Weapon {
  const [initial] = oneOf
  if (!initial) return weapon
  const options = oneOf.map((id) => ({ value: id, text: catalogueOf(psyker).featureName({ id }) }))
  const memory = memoryOf(psyker, 'quality', weapon.id)
  const id = ctx.one({ name: 'quality', text: say('column.qualities'), initial, options, memory })
  return { ...weapon, qualities: [...weapon.qualities, { id }] }
}

/** A power that is only a printed profile is aimed as a shot is. Of the rest, only a horde's size counts. */
function circumstancesOf(strike: Strike, power: Power): Partial<TestSpec> {
  const { shot, key, weapon, helpful } = power
  const { attacker, target, abilities, against } = strike
  if (helpful) return { modifiers: strike.modifiers }
  const modifiers =
    shot || (!key && !weapon.power)
      ? [...(attackTest(strike).modifiers ?? []), ...(shot ? surroundingsTerms(attacker, strike, 'bs') : [])]
      : [
          ...(isGroup(target) && rollsToHit(strike, power) ? bodyOf(target).sizeTerms(strike) : []),
          ...strike.modifiers,
          ...modifiersOf([...abilities, ...against], 'test'),
        ]
  return { modifiers, tags: ['attack'], strike, other: target }
}

/** A flame, and what spreads from its psyker, has no aim that a large target could help. */
function rollsToHit(strike: Strike, power: Power): boolean {
  const spreads = power.shape === 'nova' || power.shape === 'area'
  return strike.weapon.damage !== null && !spreads && !isFlameShot({ power, strike })
}

function withOverbleed(strike: Strike, power: Power, over: number): Strike {
  const { weapon } = strike
  if (!power.overbleed) return strike
  const dice = formula(weapon.damage ?? '0')
  dice.count += overbleed(power, over, 'dice')
  dice.bonus += overbleed(power, over, 'damage')
  const range = weapon.range && weapon.range + 10 * overbleed(power, over, 'range')
  return { ...strike, weapon: { ...weapon, range, damage: weapon.damage && writeFormula(dice) } }
}

function announce({ attacker, weapon }: Strike, power: Power, rating: number, ctx: Context): void {
  const { name, range, notes } = weapon
  const text = say('psy.works', { name, rating, range: range ?? 'none' })
  if (weapon.damage === null) ctx.report('psychic.scaling', text, 'good')
  else ctx.tell('psychic.scaling', text)
  const words = vocabularyOf(attacker)
  // A power with a prompt among its rules shows its text there.
  if (statusOf(power, words) === 'prompted' && abilityOf(power, words).status !== 'prompted')
    ctx.prompt(
      power.key,
      say('ability.prompt', { who: attacker.name, name, text: notes || say('psy.by-hand') }),
    )
}

/** A roll against a threshold is no test, so a power that must hit or be opposed rolls one now. */
function afterThreshold(working: Working, over: number, ctx: Context): Fighter[] {
  const { power, strike, test } = working
  const { attacker } = strike
  const isTested = power.opposed || (!power.sure && ['bolt', 'barrage', 'storm'].includes(power.shape))
  const once = (aimed: Strike, here: Context): Fighter[] => {
    const result = isTested ? rollTest(attacker, test, here) : working.result
    if (result.passed) return affectAll({ ...working, strike: aimed, result }, here)
    here.report(undefined, say('attack.misses', { who: aimed.target.name }), 'plain')
    return []
  }
  const again = (n: number): Fighter[] => {
    const here = ctx.at('again', n)
    const question = { name: 'target', rule: 'psychic.threshold', text: say('psy.overbleed') } as const
    const nobody = say(power.helpful ? 'psy.longer-reach' : 'common.nobody')
    const next = chooseOne(standingWith(attacker), here, { ...question, nobody, initial: strike.target.id })
    return next ? once(next.id === strike.target.id ? strike : redirect(strike, next), here) : []
  }
  return [...once(strike, ctx), ...countTo(overbleed(power, over, 'again')).flatMap(again)]
}

function chain(psyker: Fighter, power: Power, ctx: Context): void {
  const text = say('psy.chain', { metres: power.chains ?? 0 })
  const next = chooseOne(enemiesOf(psyker), ctx, {
    name: 'next',
    rule: power.key,
    text,
    nobody: say('common.nobody'),
  })
  if (next) manifest(psyker, next, power, ctx)
}
