import { countTo } from '../../../lists'
import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { modifiersOf } from '../../abilities/in-force'
import { term, type Context } from '../../fight/context'
import { chooseOne } from '../../fight/fighter'
import { enemiesOf } from '../../fight/sides'
import type { RuleKey } from '../../fight/step'
import { untilCured } from '../../fight/timer'
import { replacesDamage } from '../abilities/attack/hooks'
import { qualitiesOfBoth, rollBoth } from '../abilities/attack/one-test'
import { attack } from '../attack/attack'
import { evade } from '../attack/evasion'
import { rollDamage } from '../attack/hit/damage'
import { zealousHatred } from '../attack/hit/fury'
import { withVictim } from '../attack/hit/label'
import { locationOfHit } from '../attack/hit/location'
import { effectOf } from '../attack/quality'
import { deliver, oneHit, redirect, type Strike } from '../attack/strike'
import { toughnessBonus, toughnessTerms } from '../characteristics'
import { conditionOn, isOut } from '../conditions/active'
import { afflict, drop } from '../conditions/afflict'
import type { DamageType, Location } from '../creature'
import { familyOf } from '../family'
import type { Fighter } from '../game'
import { asWorn, sizeOf } from '../gear/suit'
import { isUnarmed } from '../melee/unarmed'
import { wearCover } from '../protection/cover'
import { applyCritical } from '../wounds/critical-effects'
import { gainFatigue } from '../wounds/fatigue'
import { criticalDamage, die, mayKill, takeDamage, woundsLeft, type NetDamage } from '../wounds/harm'
import { heal, reportCritical, setDamage } from '../wounds/healing'
import { credit, granted, meet, momentOf } from '../wounds/incoming'
import { isGroup, type Body, type Hits } from './body'

/** One creature, with hit locations, Wounds and Critical Damage. */
export const CREATURE: Body = {
  isGroup: false,
  gauge(fighter) {
    const { state, creature } = fighter
    const critical = criticalDamage(fighter)
    const note = state.dead
      ? say('mark.dead')
      : critical > 0
        ? say('status.critical', { n: critical })
        : undefined
    const value = woundsLeft(fighter)
    const caption = value > 0 ? 'gauge.wounds' : 'gauge.standing'
    return {
      text: say('stat.wounds'),
      caption,
      rule: 'd100.damage',
      value,
      max: creature.wounds,
      marks: [],
      note,
    }
  },
  isDestroyed: ({ dead }) => dead,
  harm: ({ damage }) => damage,
  harmUnit: 'expected.damage',

  hasLocations: true,
  // Even a dead creature, since a frozen corpse shatters when hit.
  canBeHit: () => true,
  sizeTerms({ target }) {
    const creature = asWorn(target)
    const printed = term(say(`size.${creature.size}`), 10 * creature.size, 'd100.modifiers')
    if (!creature.suit) return printed
    return [
      ...printed,
      ...term(say('powered.full'), 10 * (sizeOf(creature) - creature.size), 'd100.power-armour'),
    ]
  },
  scoredHits: (_strike, byMode) => byMode,
  evade,
  landHits,

  armourAt: ({ creature, state }, location) =>
    Math.max(0, creature.armour[location] - (state.armourLost[location] ?? 0)),
  isCovered: (hidden, location) => hidden.includes(location),
  toughness: toughnessTerms,

  suffer,
  suffocate,
  suffersFury: true,
  pinning: { rule: 'd100.suppression' },
  heal(patient, amount, ctx) {
    const critical = criticalDamage(patient)
    ctx.report('d100.healing', say('healing.healed', { who: patient.name, n: heal(patient, amount) }), 'good')
    reportCritical(patient, critical, ctx)
  },

  adjustGauge(subject, edit) {
    const { wounds } = subject.creature
    const left = edit.number('gauge', say('stat.wounds'), woundsLeft(subject), wounds)
    const critical =
      left > 0 ? 0 : edit.number('critical', say('stat.critical'), criticalDamage(subject), 999)
    setDamage(subject, wounds - left + critical)
  },
  marks: () => [
    { name: 'mortal', rule: 'horde.versus-mortals' },
    { name: 'suddenDeath', rule: 'wounds.sudden-death' },
    { name: 'dead' },
    { name: 'fury', rule: 'd100.fury' },
  ],

  attack,
}

function landHits(strike: Strike, hits: Hits, ctx: Context): void {
  const { count, degrees, first } = hits
  const movable = count > 1 && isGroup(strike.attacker)
  const moving =
    movable && ctx.flag({ name: 'move', text: say('attack.move-hits'), initial: false, rare: true })

  for (const n of countTo(count)) {
    const here = ctx.at('hit', n)
    const question = { name: 'target', text: say('attack.nth-hit', { n }), initial: strike.target.id }
    const target = (moving && n > 1 && chooseOne(enemiesOf(strike.attacker), here, question)) || strike.target
    const location = locationOfHit(first, n)
    if (target.id !== strike.target.id) {
      // Deliver the moved hit afresh: its new target may be a mortal, who can evade, or another horde.
      deliver(redirect(strike, target), oneHit(), degrees, location, here.at(target.id))
    } else if (!isOut(target) || conditionOn(target, 'frozen')) {
      mayKill(target, { strike }, here, () => wound(strike, n, hits, location, here))
    }
  }
}

function wound(strike: Strike, n: number, { degrees, raised }: Hits, aimed: Location, ctx: Context): void {
  const { attacker, target: victim } = strike
  const shapeless = aimed !== 'body' && granted(victim, 'no-anatomy')
  if (shapeless) credit(shapeless, say('harm.to-body'), ctx)
  const [type, location] = [damageTypeOf(strike), shapeless ? 'body' : aimed]
  const guards = meet(victim, { type, location, strike }, ctx)
  if (!guards) return

  const text = withVictim(strike, say('attack.hit-at', { n, where: say(`location.${location}`) }))
  const hit = { strike, degrees, location, text, guards, raised: n === raised }
  const { amount, furious, rolled } = strike.twin ? rollBoth(hit, strike.twin, ctx) : rollDamage(hit, ctx)
  wearCover(hit, rolled, ctx)
  if (amount > 0 && replacesDamage(strike, ctx)) return
  const harm = { amount, type, location, strike, guards }
  takeDamage(victim, harm, ctx)
  // Zealous Hatred gets 1 damage through.
  if (amount === 0 && !(furious && familyOf(victim).fury === 'zealous'))
    ctx.report('d100.damage', say('damage.soaked-up', { who: victim.name }), 'plain')
  if (furious) zealousHatred(hit, amount, type, ctx.at('hatred'))
  if (isUnarmed(strike.weapon) && (strike.tiring || rolled >= toughnessBonus(victim)))
    gainFatigue(victim, 1, ctx.at('fatigue'))

  const landed = { strike, victim, degrees, amount, location }
  for (const { id, effects, x } of qualitiesOfBoth(strike)) {
    if (isOut(victim)) break
    if (amount > 0) effects.onWound?.(landed, x, ctx.at(id))
    effects.onHit?.(landed, x, ctx.at(id))
  }
  const moment = { self: attacker, other: victim, strike, harm }
  activate('lands', moment, ctx)
  if (amount > 0) activate('wounds', moment, ctx)
}

function damageTypeOf(strike: Strike): DamageType {
  return effectOf(strike.attacker, strike.weapon, 'damageType')?.(strike) ?? strike.weapon.type
}

function suffer(victim: Fighter, netDamage: NetDamage, ctx: Context): void {
  const { type = 'impact', location = 'body', strike, guards, noCritical } = netDamage
  if (isOut(victim)) return shatter(victim, ctx)

  const amount = spendGivenWounds(victim, netDamage.amount, ctx)
  if (amount === 0) return
  const beyond = amount - woundsLeft(victim)
  victim.state.damage += Math.min(amount, woundsLeft(victim))
  if (beyond < 0) return
  const shapeless = granted(victim, 'no-anatomy')
  if (shapeless) {
    credit(shapeless, say('harm.no-wounds-left'), ctx)
    return die(victim, 'd100.damage', ctx)
  }
  const critical = beyond > 0 ? criticalFrom(victim, { ...netDamage, amount: beyond }, ctx) : 0
  if (critical === 0) return

  victim.state.damage += critical
  if (victim.state.suddenDeath) {
    ctx.tell('wounds.sudden-death', say('death.sudden', { n: critical }), 'harm')
    return die(victim, 'wounds.sudden-death', ctx)
  }
  if (noCritical) return
  applyCritical({ victim, type, location, strike, guards, row: criticalDamage(victim) }, ctx.at('critical'))
}

/** The Wounds that possession has added are lost first. Returns the damage that is left. */
function spendGivenWounds(victim: Fighter, amount: number, ctx: Context): number {
  const given = conditionOn(victim, 'possessed')
  if (!given?.value) return amount
  const n = Math.min(amount, given.value)
  given.value -= n
  ctx.report('trait.possession', say('possession.wounds-lost', { who: victim.name, n }))
  return amount - n
}

/** The Critical Damage from what went beyond the victim's Wounds: the attacker's additions, then True Grit. */
function criticalFrom(victim: Fighter, harm: NetDamage, ctx: Context): number {
  const { strike, amount } = harm
  const rules = strike
    ? activate('critical', { self: strike.attacker, other: victim, strike, harm }, ctx)
    : []
  const more = modifiersOf(rules, 'critical', ctx)
  const from =
    more.length > 0
      ? ctx.sum('wounds.critical', [{ label: '', value: amount }, ...more], { text: say('stat.critical') })
      : amount

  const grit = granted(victim, 'true-grit')
  const to = grit ? Math.min(from, familyOf(victim).trueGrit(from, toughnessBonus(victim))) : from
  if (grit && to < from) credit(grit, say('harm.less-critical', { from, to }), ctx)
  return to
}

function shatter(body: Fighter, ctx: Context): void {
  if (!conditionOn(body, 'frozen')) return
  drop(body, 'frozen')
  afflict(body, { id: 'shattered', until: untilCured() }, ctx)
}

/** Suffocation causes no Critical Damage: it kills at 0 Wounds. */
function suffocate(victim: Fighter, amount: number, rule: RuleKey, ctx: Context): void {
  victim.state.damage += Math.min(amount, woundsLeft(victim))
  if (woundsLeft(victim) > 0) return void activate('hurt', momentOf(victim, {}, amount), ctx)
  ctx.tell(rule, say('death.airless'), 'harm')
  die(victim, rule, ctx)
}
