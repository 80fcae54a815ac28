import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { isOnlyPrompt } from '../../abilities/compile'
import { isChoice } from '../../abilities/in-force'
import { sumOf, term, type Context } from '../../fight/context'
import { chooseOne, chooseSome } from '../../fight/fighter'
import { enemiesOf, othersOf } from '../../fight/sides'
import { untilNextTurn } from '../../fight/timer'
import { setEngaged } from '../../space/engagement'
import { isGranted, passiveRules, type Active } from '../abilities/queries'
import { afflict, conditionOn, cureAll } from '../afflict'
import { rollComplication } from '../attack/complication'
import { plainStrike } from '../attack/strike'
import { multiAttackTerms } from '../attack/to-hit'
import { setTrouble } from '../attack/weapon-state'
import { isAlive } from '../bodies/body'
import { SIZES, UNARMED, type Weapon } from '../creature'
import type { Fighter } from '../game'
import { rollTest, spareSixes, testOf, winsOpposed, type Test } from '../test'
import { sayTested, poolTerms, resolveTerms } from '../values'
import { warnIfUnseen } from '../vehicles/exposure'
import { attackFromAboard, dnFromAboard } from '../vehicles/riding'
import { anyTest } from './any-test'
import { canEngage } from './engage'
import { makeNoise } from './stealth'

// Attacks that deal no damage.

const INTERACTIONS = ['athletics', 'deception', 'intimidation', 'persuasion', 'tech'] as const

/** The Strength test of a grapple. A held fighter gains 2 dice for each step of size that it has over `holder`. */
function strengthTest(fighter: Fighter, holder?: Fighter): Test {
  const test = testOf(fighter, 'strength', null, 'wng.grapple')
  const steps = holder ? SIZES.indexOf(fighter.creature.size) - SIZES.indexOf(holder.creature.size) : 0
  const size = term(say(`wng.size.${fighter.creature.size}`), 2 * Math.max(0, steps), 'wng.grapple')
  return { ...test, of: ['strength', 'grapple'], dice: size, combat: true }
}

export function grapple(grappler: Fighter, aimedAt: Fighter | undefined, ctx: Context): void {
  const question = { name: 'who', text: say('common.who'), initial: aimedAt ? [aimedAt.id] : [] }
  const [first, ...more] = chooseSome(othersOf(grappler).filter(isAlive), ctx, question)
  if (!first) return
  if (more.length >= grappler.creature.arms)
    ctx.warn('wng.grapple', say('wng.warn.arms', { n: grappler.creature.arms }))

  for (const target of [first, ...more]) {
    const dn = multiAttackTerms({ ...plainStrike(grappler, first, UNARMED), more }, target)
    const here = ctx.at(target.id)
    warnIfUnseen(grappler, target, here)
    if (canEngage(grappler) && canEngage(target)) setEngaged(grappler, target, true)
    if (
      winsOpposed(grappler, { ...strengthTest(grappler), dn }, target, strengthTest(target, grappler), here)
    ) {
      afflict(target, { id: 'restrained', by: grappler.id }, here)
    } else here.report('wng.grapple', say('wng.slips', { who: target.name }), 'plain')
  }
}

export function breakFree(held: Fighter, ctx: Context): void {
  const holder = othersOf(held).find(({ id }) => id === conditionOn(held, 'restrained')?.by)
  if (!holder || winsOpposed(held, strengthTest(held, holder), holder, strengthTest(holder), ctx)) {
    cureAll(held, 'restrained', ctx)
  } else ctx.report('wng.grapple', say('wng.fails', { who: held.name }), 'plain')
}

function chooseEnemy(actor: Fighter, aimedAt: Fighter | undefined, ctx: Context): Fighter | undefined {
  return chooseOne(enemiesOf(actor).filter(isAlive), ctx, {
    name: 'target',
    text: say('tracker.target'),
    initial: aimedAt?.id,
  })
}

/** Resolve is a DN here and not a roll, but a text that changes it counts as much. */
function promptResolve(target: Fighter, actor: Fighter, ctx: Context): void {
  const moment = { self: target, other: actor, test: anyTest(target, 'resolve', []) }
  const isAboutResolve = ({ rule }: Active): boolean =>
    isOnlyPrompt(rule) && !isChoice(rule) && (rule.if ?? []).some((fact) => fact.startsWith('tests:'))
  activate('test', moment, ctx.at('resolve'), isAboutResolve)
}

export function pin(shooter: Fighter, aimedAt: Fighter | undefined, weapon: Weapon, ctx: Context): void {
  const target = chooseEnemy(shooter, aimedAt, ctx)
  if (!target) return
  promptResolve(target, shooter, ctx)
  const attack = { attacker: shooter, target, weapon }
  attackFromAboard(attack, ctx)
  const dn = [...resolveTerms(target), ...dnFromAboard(attack)]
  const test = { ...testOf(shooter, 'ballistic', dn, 'wng.options'), combat: true, shootingAt: target.id }
  const result = rollTest(shooter, { ...test, other: target }, ctx)
  if (result.complication)
    rollComplication(plainStrike(shooter, target, weapon), result, ctx.at('complication'))
  if (result.passed) afflict(target, { id: 'pinned', by: shooter.id, until: untilNextTurn(shooter) }, ctx)
  else ctx.report('wng.options', say('wng.fails', { who: shooter.name }), 'plain')
  setTrouble(shooter, weapon, 'empty', 'wng.ammo', ctx)
  makeNoise(shooter, weapon.noise, ctx)
}

export function interact(actor: Fighter, aimedAt: Fighter | undefined, ctx: Context): void {
  const rule = 'wng.options'
  const target = chooseEnemy(actor, aimedAt, ctx)
  if (!target || isGranted('no-interaction', passiveRules(target), ctx)) return
  const skills = INTERACTIONS.map((value) => ({ value, text: sayTested(value) }))
  const skill = ctx.one({ name: 'skill', text: '', initial: 'intimidation', options: skills })
  const outcomes = (['hindered', 'vulnerable'] as const).map((value) => ({
    value,
    text: say(`wng.condition.${value}`),
  }))
  const id = ctx.one({ name: 'outcome', text: '', initial: 'hindered', options: outcomes })

  promptResolve(target, actor, ctx)
  const [theirs, resolve] = [sumOf(poolTerms(target, skill)), resolveTerms(target)]
  const dn = theirs > sumOf(resolve) ? [{ label: sayTested(skill), value: theirs }] : resolve
  const result = rollTest(
    actor,
    { ...testOf(actor, skill, dn, rule), of: [skill, 'interaction'], other: target },
    ctx,
  )
  if (result.passed) afflict(target, { id, value: 1 + spareSixes(result, result.needed) }, ctx)
  else ctx.report(rule, say('wng.fails', { who: actor.name }), 'plain')
}
