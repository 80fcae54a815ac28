import { say } from '../../../locales/message'
import { applyEffects } from '../../abilities/activate'
import { vocabularyOf } from '../../abilities/vocabulary'
import { withWeapon } from '../../fight/actions/definition'
import { sumOf, term, type Context } from '../../fight/context'
import { chooseOne } from '../../fight/fighter'
import { enemiesOf, othersOf } from '../../fight/sides'
import { EMPTY_CELL } from '../../space/figures'
import { bonusTo } from '../abilities/queries'
import { makeNoise } from '../actions/stealth'
import { askByHand } from '../attack/by-hand'
import { landHits, type Hit } from '../attack/hits'
import { guardsOf, prepare } from '../attack/prepare'
import { plainStrike, type Strike } from '../attack/strike'
import { blastOf } from '../attack/to-hit'
import { traitTerms } from '../attack/traits'
import { isGroup, isOut } from '../bodies/body'
import type { Weapon } from '../creature'
import { FULL_ROUND, spend, warnIfExhausted } from '../economy'
import { catalogueOf, type Fighter } from '../game'
import { suffer } from '../harm'
import { shiftForGlory, spareSixes, testOf, type Test, type TestResult } from '../test'
import { asRule, byOwnPower, canPlay, wardsOff } from './effects'
import { powerOf, type Power } from './library'
import { chooseLevel, levelDice, levelShock, rollMastery } from './mastery'
import { facePerils } from './perils'
import { boosted, buyPotency, type Bought } from './potency'
import { sustain, tieTo } from './sustain'
import { aim, chooseAim, chooseWithin, compare, difficultyOf, isAimed } from './targets'

const RULE = 'wng.psychic-test'

/** A power that has passed its test. */
interface Cast {
  strike: Strike
  power: Power
  hits: Hit[]
  result: TestResult
  /** Its DN before the psyker's penalties. */
  dn: number
  bought: Bought
  /** The shifts that went on potency, and on Glory. */
  spent: number
  glory: number
}

export function powersOf({ creature }: Fighter): Weapon[] {
  return creature.weapons.filter(({ kind }) => kind === 'power')
}

/** The action from the psyker's menu, which needs no foe to be picked first. */
export function choosePower(psyker: Fighter, ctx: Context, aimedAt?: Fighter): void {
  withWeapon(powersOf(psyker), ctx, (weapon) => {
    const initial = (aimedAt ?? enemiesOf(psyker)[0])?.id
    const question = { name: 'target', text: say('tracker.target'), initial }
    const target = isAimed(powerOf(weapon)) && chooseOne([...othersOf(psyker), psyker], ctx, question)
    usePower(psyker, chooseAim(psyker, target || psyker, powerOf(weapon), ctx), weapon, ctx)
  })
}

export function usePower(psyker: Fighter, target: Fighter, weapon: Weapon, ctx: Context): void {
  const power = powerOf(weapon)
  const strike = plainStrike(psyker, power.power.reach === 'self' ? psyker : target, power)
  const level = chooseLevel(psyker, ctx)
  warnIfExhausted(psyker, ctx)
  tellText(psyker, power, ctx)
  if (isAimed(power)) {
    aim(strike, power, ctx)
    prepare(strike, ctx)
  } else {
    strike.dice = askByHand('dice', say('wng.other-dice'), ctx)
    strike.dn = askByHand('dn', say('wng.other-dn'), ctx)
  }
  // A Reaction may have felled it.
  if (isOut(psyker)) return

  const dnOf = difficultyOf(strike, power, ctx)
  const dn = dnOf(strike.target)
  const test = { ...masteryTest(strike, power), dn, wrath: { more: levelDice(psyker, level) } }
  const result = rollMastery(psyker, test, ctx)
  const hits = compare(strike, dnOf, result, result.needed - sumOf(dn), ctx)
  const cast = hits.length > 0 ? shift({ strike, power, hits, result, dn: sumOf(dn) }, ctx) : undefined
  spend(psyker, (cast?.power ?? power).power.full ? FULL_ROUND : ['combat'], ctx)
  if (cast) takeEffect(cast, ctx)
  else ctx.report(RULE, say('wng-psychic.fails', { what: power.name }), 'plain')

  const shock = levelShock(psyker, level, result)
  if (shock > 0)
    ctx.tell('wng.psychic-level', say('wng-psychic.strains', { what: say(`wng-level.${level}`), n: shock }))
  suffer(psyker, { shock }, byOwnPower(psyker, ctx.at('level')))
  facePerils(psyker, result, ctx)
  makeNoise(psyker, power.noise, ctx)
}

/** Shows what is left to the GM. */
function tellText(psyker: Fighter, weapon: Power, ctx: Context): void {
  const { name, notes: text, power } = weapon
  const unknown = catalogueOf(psyker).unknownTraits(weapon)
  if (unknown.length > 0) ctx.tell('wng.traits', say('attack.by-hand', { what: unknown }))
  if (!canPlay(power.effects, vocabularyOf(psyker))) ctx.warn(RULE, say('wng-psychic.unplayable'))
  if (text) ctx.prompt('wng.psychic-powers', say('ability.prompt', { who: psyker.name, name, text }))
}

function masteryTest(strike: Strike, power: Power): Test {
  const { attacker, target, rules } = strike
  const test = { ...testOf(attacker, 'psychic', null, RULE), text: say('wng.pool-of'), dice: strike.dice }
  if (!isAimed(power)) return test
  const dice = [
    ...strike.dice,
    ...traitTerms(strike, 'dice'),
    ...bonusTo('attacker-dice', guardsOf(target, strike)),
  ]
  return { ...test, dice, other: target, strike, rules }
}

/** Spends the spare sixes. Icons that are still left over strike more members of a mob. */
function shift(passed: Omit<Cast, 'bought' | 'spent' | 'glory'>, ctx: Context): Cast {
  const { strike, power, hits, result } = passed
  const spare = spareSixes(result, Math.max(...hits.map(({ needed }) => needed)))
  const glory = Number(shiftForGlory(strike.attacker, spare, ctx))
  const { bought, spent } =
    power.power.potency.length > 0 || power.damage === null
      ? buyPotency(power.power.potency, spare - glory, ctx)
      : shiftForDamage(strike, spare - glory, ctx)
  result.shifted = spent + glory > 0
  for (const { members, needed } of blastOf(strike) ? [] : hits)
    members.push(...term(say('wng.icons-over'), result.icons - 2 * (spent + glory) - needed, 'wng.mob'))
  return { ...passed, power: boosted(power, bought), bought, spent, glory }
}

/** A damaging power with no potency of its own shifts as a weapon does. */
function shiftForDamage(strike: Strike, max: number, ctx: Context): Pick<Cast, 'bought' | 'spent'> {
  const question = { name: 'shifts', rule: 'wng.shift', text: say('wng.shift-ed'), min: 0, max } as const
  const initial = isGroup(strike.target) ? 0 : max
  const ed = max > 0 && !blastOf(strike) ? ctx.number({ ...question, initial }) : 0
  return { bought: { ed }, spent: ed }
}

function whomItReaches({ strike, power, hits, result, bought }: Cast, ctx: Context): Hit[] {
  const { attacker: psyker, target } = strike
  const { reach, radius = 0 } = power.power
  const within = (centre: Fighter, metres: number): Hit[] =>
    chooseWithin(strike, centre, metres, result.needed, ctx)
  if (reach === 'blast' || reach === 'around') return within(reach === 'blast' ? target : psyker, radius)
  return reach === 'self' && bought.shared ? [...hits, ...within(psyker, psyker.creature.rank)] : hits
}

function takeEffect(cast: Cast, ctx: Context): void {
  const { strike, power, result, bought, glory } = cast
  const { attacker: psyker } = strike
  const { effects, sustained } = power.power
  if (power.range && strike.distance > power.range[2])
    ctx.warn(RULE, say('wng-psychic.warn-range', { metres: power.range[2] }))
  const hits = whomItReaches(cast, ctx).filter(
    ({ victim }) => victim.id !== EMPTY_CELL && (victim.id === psyker.id || !wardsOff(victim, psyker, ctx)),
  )
  const key = sustained ? sustain(psyker, power, cast, ctx) : undefined
  if (power.damage !== null || power.traits.length > 0 || effects.length === 0)
    landHits(strike, hits, { result, shifts: { ed: bought.ed ?? 0, glory }, critical: false }, ctx)

  for (const { victim, members } of canPlay(effects, vocabularyOf(psyker)) ? hits : []) {
    if (isOut(victim)) continue
    const rule = asRule(psyker, power.name, { self: victim, harm: { strike, members: sumOf(members) } })
    const here = ctx.at('on', victim.id)
    const apply = (): void =>
      applyEffects(effects, rule, victim.id === psyker.id ? byOwnPower(psyker, here) : here)
    if (key) tieTo(key, victim, apply)
    else apply()
  }
}
