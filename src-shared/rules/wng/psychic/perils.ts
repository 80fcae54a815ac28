import { say, type Text } from '../../../locales/message'
import { giveBonus } from '../../abilities/bonus'
import type { Rule } from '../../abilities/schema'
import { term, type Context } from '../../fight/context'
import { chooseSome, everyone } from '../../fight/fighter'
import { SECONDS } from '../../fight/scene'
import { forSeconds, forTurns, untilFightEnds, untilRoundEnds, type Timer } from '../../fight/timer'
import { isWithin } from '../../space/positions'
import { sayWording } from '../../tables/wording'
import { isGranted } from '../abilities/queries'
import { testFear } from '../actions/fear'
import { afflict } from '../afflict'
import { bodyOf, isAlive, isOut } from '../bodies/body'
import { hasKeyword } from '../creature'
import type { Fighter } from '../game'
import { rollOwnAmount, suffer } from '../harm'
import { movePool, moveWrath } from '../pools'
import { gainCorruption, testCorruption } from '../soul/corruption'
import { tableIn } from '../tables'
import type { Peril } from '../tables/peril'
import { named, rollD66, rowAt } from '../tables/roll'
import { passes, type TestResult } from '../test'
import { isPsyker } from '../values'
import { byOwnPower, wardsOff } from './effects'

const RULE = 'wng.psychic-perils'

interface Source {
  psyker: Fighter
  name: Text
  /** Whether each one who has been asked ignores this Peril. */
  warded: Map<string, boolean>
}

/** Rolls Perils of the Warp, if any Wrath die showed a 1. */
export function facePerils(psyker: Fighter, { wrath = [], rules }: TestResult, outer: Context): void {
  const ones = wrath.filter((face) => face === 1).length
  const ctx = byOwnPower(psyker, outer.at('perils'))
  if (ones === 0 || isGranted('no-perils', rules, ctx)) return
  const text = say('wng-psychic.perils')
  const dice = rollD66(psyker, RULE, text, ctx)
  const isAeldari = hasKeyword(psyker.creature, 'aeldari') || hasKeyword(psyker.creature, 'asuryani')
  const [tens, units] = isAeldari ? [Math.max(...dice), Math.min(...dice)] : dice
  const other = say('wng-psychic.perils-modifier')
  const typed = ctx.number({ name: 'modifier', text: other, initial: 0, min: -100, max: 100, rare: true })
  const terms = [
    { label: isAeldari ? say('wng-psychic.aeldari') : '', value: 10 * tens + units },
    ...term(say('wng-psychic.more-ones'), 10 * (ones - 1), RULE),
    ...term(other, typed, RULE),
  ]
  const total = ctx.sum(RULE, terms, {})
  const row = rowAt(tableIn(psyker.situation.options, 'perilsOfTheWarp'), total)
  ctx.report(RULE, named(say('wng-psychic.perils-row', { result: String(Math.min(total, row.max)) }), row))
  applyAll(row.effects, psyker, { psyker, name: sayWording(row.label), warded: new Map() }, ctx)
}

function applyAll(perils: Peril[] | undefined, victim: Fighter, source: Source, ctx: Context): void {
  for (const [index, peril] of (perils ?? []).entries()) {
    // What reaches beyond the psyker does not stop at its death.
    const isPersonal = !['area', 'ruin', 'note', 'extraWrathDice', 'rerollWrathDice'].includes(peril.type)
    if (!isPersonal || !isSpared(victim, source, ctx)) apply(peril, victim, source, ctx.at(index + 1))
  }
}

function isSpared(victim: Fighter, { psyker, warded }: Source, ctx: Context): boolean {
  if (isOut(victim)) return true
  if (!warded.has(victim.id)) warded.set(victim.id, wardsOff(victim, psyker, ctx))
  return warded.get(victim.id) === true
}

function apply(peril: Peril, victim: Fighter, source: Source, ctx: Context): void {
  const { psyker, name } = source
  const amount = 'amount' in peril ? rollOwnAmount(victim, peril.amount, name, ctx) : 0
  const until = timerOf(peril, victim, ctx)
  const members = bodyOf(victim).members(victim.state)
  const hamper = (rule: Rule): void =>
    giveBonus(victim, { name, rules: [rule] }, until ?? untilFightEnds(), ctx)
  switch (peril.type) {
    case 'shock':
      return void suffer(victim, { shock: amount, members }, ctx)
    case 'mortalWounds':
      return void suffer(victim, { mortal: amount, members }, ctx)
    case 'corruption':
      return gainCorruption(victim, amount, ctx)
    case 'wrath':
      return victim.player ? moveWrath(victim, amount, ctx) : undefined
    case 'ruin':
      return movePool(victim.situation, 'ruin', amount, ctx)
    case 'condition': {
      const { condition: id, value } = peril
      return afflict(victim, { id, ...(value && { value }), ...(until && { until }) }, ctx)
    }
    case 'fearTest':
      return testFear(victim, { kind: 'fear', dn: peril.dn, source: psyker, onSight: false }, ctx)
    case 'test':
    case 'corruptionTest': {
      const passed =
        peril.type === 'test'
          ? passes(victim, peril.attribute, peril.dn, RULE, ctx)
          : testCorruption(victim, peril.dn, ctx, !peril.replacesGain)
      return applyAll(passed ? peril.onPass : peril.onFail, victim, source, ctx.at(passed ? 'pass' : 'fail'))
    }
    case 'dnPenalty': {
      const only = peril.tests === 'all' ? {} : { if: ['tests:awareness|ballistic|weapon'] }
      return hamper({ on: 'test', ...only, do: [{ op: 'modify', what: 'dn', by: peril.value }] })
    }
    case 'attributePenalty':
      return hamper({
        on: 'always',
        do: peril.attributes.map((what) => ({ op: 'modify', what, by: -peril.value })),
      })
    case 'extraDamageDice':
      return hamper({
        on: 'attack',
        if: [peril.attacks],
        do: [{ op: 'modify', what: 'ed', by: peril.count }],
      })
    case 'extraWrathDice':
      return afflict(victim, { id: 'warp-surge', value: peril.count, ...(until && { until }) }, ctx)
    case 'rerollWrathDice':
      return afflict(victim, { id: 'warp-storm', ...(until && { until }) }, ctx)
    case 'note':
      return ctx.prompt(RULE, sayWording(peril))
    case 'area':
      for (const each of chooseCaught(peril, psyker, ctx))
        applyAll(peril.effects, each, source, ctx.at(each.id))
  }
}

function timerOf(peril: Peril, victim: Fighter, ctx: Context): Timer | undefined {
  const count = (dice: string): number => rollOwnAmount(victim, dice, say('time.lasts'), ctx.at('lasts'))
  if ('rounds' in peril && peril.rounds) return forTurns(victim, count(peril.rounds))
  if ('minutes' in peril && peril.minutes) return forSeconds(victim, count(peril.minutes) * SECONDS.minute)
  if (!('until' in peril) || !peril.until) return undefined
  if (peril.until === 'endOfNextRound') return untilRoundEnds(victim, 1)
  // Outside a fight nothing ends a scene, so it is taken to last an hour.
  return victim.combatant ? untilFightEnds() : forSeconds(victim, SECONDS.hour)
}

/** Everyone not known to be further off is ticked. Only the GM knows who is sentient, or sealed in armour. */
function chooseCaught(
  { withinMetres: metres, who, includesSelf }: Extract<Peril, { type: 'area' }>,
  psyker: Fighter,
  ctx: Context,
): Fighter[] {
  const able = everyone(psyker.situation).filter(
    (each) =>
      !isOut(each) &&
      (who === 'all' || isAlive(each)) &&
      (includesSelf || each.id !== psyker.id) &&
      (who !== 'psykers' || isPsyker(each)),
  )
  const initial = able.filter((each) => isWithin(psyker, each, metres).initial).map(({ id }) => id)
  const text = say('wng-psychic.caught', { who, metres })
  return chooseSome(able, ctx, { name: 'caught', rule: RULE, text, initial })
}
