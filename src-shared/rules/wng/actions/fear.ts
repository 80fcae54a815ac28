import { best, groupBy } from '../../../lists'
import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { numberOf } from '../../abilities/amount'
import { candidates, termOf } from '../../abilities/in-force'
import type { Amount } from '../../abilities/schema'
import type { Context } from '../../fight/context'
import { everyone, kindOf } from '../../fight/fighter'
import type { FightNotice } from '../../fight/rule-set'
import { isRunning } from '../../fight/scene'
import { enemiesOf } from '../../fight/sides'
import { isShutIn } from '../../vehicles/aboard'
import { valuesIn } from '../abilities/queries'
import { afflict, immunityTo, resists } from '../afflict'
import { isAlive, isOut } from '../bodies/body'
import type { Fighter, Wng, WngSituation } from '../game'
import { movePool } from '../pools'
import type { Stance } from '../state'
import { flatDn, rollTest, type Test } from '../test'
import { resolveTerms } from '../values'
import { stealthOf } from './stealth'

const RULE = 'wng.fear-test'

export type Fright = NonNullable<Stance['faced']>

/** Any Terror is worse than any Fear. */
function severityOf(fright: Fright | undefined): number {
  return fright ? fright.dn + (fright.kind === 'terror' ? 1000 : 0) : -1
}

/** Whether the fighter has seen something as bad in this fight. */
export function hasFaced({ combatant }: Fighter, fright: Fright): boolean {
  return severityOf(combatant?.stance.faced) >= severityOf(fright)
}

export function testFear(
  tester: Fighter,
  { kind, dn, source, onSight }: Fright & { source: Fighter; onSight: boolean },
  ctx: Context,
): void {
  if (onSight && tester.combatant) tester.combatant.stance.faced = { kind, dn }
  if (isOut(tester) || resists(tester, kind, ctx)) return

  // Immunity to Fear is a free Icon against Terror.
  const nerve = kind === 'terror' ? immunityTo(tester, 'fear') : undefined
  const test: Test = {
    rule: RULE,
    of: kind === 'terror' ? ['resolve', 'fear', 'terror'] : ['resolve', 'fear'],
    text: say('status.gains', { who: tester.name, what: say(`wng.condition.${kind}`) }),
    pool: resolveTerms(tester),
    dn: flatDn(dn),
    icons: nerve && (nerve.active ? termOf(nerve.active, 1) : [{ label: nerve.name, value: 1 }]),
    other: source,
  }
  if (rollTest(tester, test, ctx).passed)
    return ctx.report(RULE, say('wng.stands-firm', { who: tester.name }), 'plain')
  afflict(tester, { id: kind, value: dn }, ctx)
  if (tester.player) movePool(tester.situation, 'ruin', 1, ctx)
}

/** It has an ability for the moment when it is first seen, and that moment has come. */
export function comesIntoSight(fighter: Fighter): boolean {
  const { combatant } = fighter
  if (!combatant || combatant.stance.seen || candidates('seen', { self: fighter }).length === 0) return false
  return !combatant.hidden && stealthOf(fighter) === undefined && !isOut(fighter) && !isShutIn(fighter)
}

export function frightOf(self: Fighter): Fright | undefined {
  const frights = valuesIn<{ kind: Fright['kind']; dn: Amount }>('fear', candidates('seen', { self }))
  return best(
    frights.map(({ kind, dn, active }) => ({ kind, dn: numberOf(dn, active) })),
    severityOf,
  )
}

function onlyFrightens(self: Fighter): boolean {
  return candidates('seen', { self }).every(({ rule }) => rule.do.every(({ op }) => op === 'fear'))
}

/** False if it could only frighten those who have seen as bad already. */
function matters(self: Fighter): boolean {
  const fright = onlyFrightens(self) && frightOf(self)
  return !fright || enemiesOf(self).some((each) => isAlive(each) && !hasFaced(each, fright))
}

/** The most frightening first. One stands for all of its kind, unless each has more to do than frighten. */
function worstFirst(sighted: Fighter[]): Fighter[] {
  return groupBy(sighted, (each) => (onlyFrightens(each) ? kindOf(each) : each))
    .map(([first]) => first)
    .sort((a, b) => severityOf(frightOf(b)) - severityOf(frightOf(a)))
}

export function sightings(situation: WngSituation): Fighter[] {
  return isRunning(situation) ? worstFirst(everyone(situation).filter(comesIntoSight)).filter(matters) : []
}

export function playSightings(situation: WngSituation, ctx: Context): void {
  const sighted = everyone(situation).filter(comesIntoSight)
  for (const { combatant } of sighted) if (combatant) combatant.stance.seen = true
  for (const self of worstFirst(sighted)) if (matters(self)) activate('seen', { self }, ctx.at(self.id))
}

export function sightNotice(situation: WngSituation): FightNotice<Wng>[] {
  const sighted = sightings(situation)
  if (!sighted[0]) return []
  const who = [...new Set(sighted.map(({ creature }) => creature.name))]
  const { kind = 'none', dn = 0 } = frightOf(sighted[0]) ?? {}
  const action = { type: 'command', id: 'sight' } as const
  return [{ text: say('wng-ability.in-sight', { who, kind, dn }), rule: RULE, tone: 'warning', action }]
}
