import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { everyone } from '../../fight/fighter'
import { roundOf } from '../../fight/scene'
import type { Term } from '../../fight/step'
import { conditionOn } from '../afflict'
import { hasKeyword } from '../creature'
import type { Fighter } from '../game'
import { POWER_LEVELS } from '../state'
import { rollTest, type Test, type TestResult } from '../test'
import { tierOf } from '../values'

const RULE = 'wng.psychic-level'

export type Level = (typeof POWER_LEVELS)[number]

/** Asks for the level, and counts the power against this round. */
export function chooseLevel(psyker: Fighter, ctx: Context): Level {
  const { combatant, situation, name: who } = psyker
  const [last, round] = [combatant?.stance.lastPower, roundOf(situation)]
  const level = ctx.one({
    name: 'level',
    rule: RULE,
    text: '',
    initial: last?.level ?? 'bound',
    options: POWER_LEVELS.map((value) => ({ value, text: say(`wng-level.${value}`) })),
  })
  if (last && POWER_LEVELS.indexOf(level) < POWER_LEVELS.indexOf(last.level))
    ctx.warn(RULE, say('wng-psychic.warn-level'))
  if (last?.round === round) ctx.warn('wng.psychic-test', say('wng-psychic.warn-second', { who }))
  if (combatant) combatant.stance.lastPower = { level, round }
  return level
}

export function levelDice({ player, creature, situation }: Fighter, level: Level): Term[] {
  const scaled = Math.max(player ? creature.rank : 0, tierOf(situation)) + 1
  const dice = {
    bound: 0,
    unbound: 1,
    transcendent: situation.options.transcendent === 'scaled' ? scaled : 2,
  }
  return term(say(`wng-level.${level}`), dice[level], 'wng.psychic-wrath')
}

/** The Shock that a level costs. */
export function levelShock({ situation }: Fighter, level: Level, { wrath = [] }: TestResult): number {
  return level === 'transcendent' && situation.options.transcendent === 'scaled' ? wrath.length : 0
}

/** A Psychic Mastery test, under whatever earlier Perils have done to the Warp. */
export function rollMastery(psyker: Fighter, test: Test, ctx: Context): TestResult {
  // A Peril stays on the psyker who caused it, but troubles everyone.
  const present = everyone(psyker.situation)
  const surges = present.flatMap((each) =>
    term(say('wng.condition.warp-surge'), conditionOn(each, 'warp-surge')?.value, 'wng.psychic-wrath'),
  )
  const wrath = {
    more: [...(test.wrath?.more ?? []), ...surges],
    stormy: present.some((each) => conditionOn(each, 'warp-storm')),
    mayRerollOne: hasKeyword(psyker.creature, 'asuryani'),
  }
  return rollTest(psyker, { ...test, wrath }, ctx)
}
