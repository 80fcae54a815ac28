import { say, type IdsOf, type Text } from '../../../../locales/message'
import type { ActiveRule } from '../../../abilities/ability'
import { switchOf } from '../../../abilities/in-force'
import type { Effect } from '../../../abilities/schema'
import type { Context, Option } from '../../../fight/context'
import type { D100, Fighter } from '../../game'
import { standingRule } from './standing'

/** What a test or a condition is against. Abilities resist these, or are immune to them. */
export type Resistible = IdsOf<'threat'>

export const RESISTIBLES: readonly Resistible[] = [
  'fear',
  'pinning',
  'poison',
  'disease',
  'gas',
  'heat',
  'cold',
  'suffocation',
  'vacuum',
  'psychic',
  'mind',
  'mind-control',
  'grapple',
  'knock-down',
  'takedown',
  'maiming',
  'insanity',
  'presence',
]

const THREAT_IDS = new Set<string>(RESISTIBLES)

export function isThreat(id: string): boolean {
  return THREAT_IDS.has(id)
}

export const THREAT_OPTIONS: Option<Resistible>[] = RESISTIBLES.map((value) => ({
  value,
  text: say(`threat.${value}`),
}))

/** A power that affects the mind is a psychic power too. */
export function withImplied(threats: readonly Resistible[]): readonly Resistible[] {
  return threats.includes('mind') ? [...threats, 'psychic'] : threats
}

/** The rule that makes `self` immune to one of these threats or conditions: always, or among those of a moment. */
export function immunityTo(
  self: Fighter,
  dangers: readonly unknown[],
  rules: readonly ActiveRule<D100>[] = [],
): ActiveRule<D100> | undefined {
  const matches = ({ op, to }: Effect): boolean => op === 'immune' && dangers.includes(to)
  return rules.find(({ rule }) => rule.do.some(matches)) ?? standingRule(self, matches)
}

export function reportImmunity({ ability, owner, moment }: ActiveRule<D100>, what: Text, ctx: Context): void {
  const text = say('status.ignores', { who: moment.self.name, what, why: ability.name })
  ctx.report(ability.page, text, 'good', switchOf(owner, ability))
}
