import listed from '../../../../resources/abilities/wng-faith.json'
import { clamp, isKeyOf, keysOf, tableOf } from '../../../lists'
import { say } from '../../../locales/message'
import { z } from '../../../schema'
import { ruleSchema, type Rule } from '../../abilities/schema'
import type { Context } from '../../fight/context'
import { memo } from '../../memo'
import { indexOf, spelling } from '../../names'
import { bareName, abilityKindOf } from '../abilities/reading/kinds'
import type { Creature, StoredAbility } from '../creature'
import type { Fighter } from '../game'

const RULE = 'wng.faith'

const TALENTS = z.record(z.string(), z.object({ rules: z.array(ruleSchema) })).parse(listed)
const INDEX = indexOf(
  'wng-faith',
  tableOf(keysOf(listed), () => ({})),
)

const UNLISTED: Rule[] = [{ on: 'any-time', cost: { faith: 1 }, do: [{ op: 'prompt' }] }]

/** Undefined if it is no Faith talent. A threat's ability may share a talent's name, and have a text of its own. */
export function faithRules(ability: StoredAbility): Rule[] | undefined {
  const isMarked = abilityKindOf(ability) === 'faith'
  if (!isMarked && ability.text) return undefined
  const id = INDEX.get(spelling(bareName(ability)))?.id
  return isKeyOf(TALENTS, id) ? TALENTS[id]?.rules : isMarked ? UNLISTED : undefined
}

export function faithTalentsOf({ abilities }: Creature): number {
  return abilities.filter(faithRules).length
}

const fullFaithOf = memo((creature: Creature) => creature.faith ?? faithTalentsOf(creature))

export function fullFaith({ creature }: Fighter): number {
  return fullFaithOf(creature)
}

export function faithLeft(believer: Fighter): number {
  return Math.max(0, fullFaith(believer) - (believer.state.faithSpent ?? 0))
}

export function setFaith(believer: Fighter, left: number): void {
  if (left !== faithLeft(believer)) believer.state.faithSpent = fullFaith(believer) - left
}

/** Overspending only warns. */
export function moveFaith(believer: Fighter, by: number, ctx: Context): void {
  const [gauge, from] = [say('wng-soul.faith'), faithLeft(believer)]
  if (from + by < 0) ctx.warn(RULE, say('wng.warn.too-little', { what: gauge }))
  const to = clamp(from + by, 0, fullFaith(believer))
  setFaith(believer, to)
  if (to !== from) ctx.report(RULE, say('fight.gauge', { who: believer.name, gauge, from, to }), 'plain')
}
