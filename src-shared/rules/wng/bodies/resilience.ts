import { clamp } from '../../../lists'
import { say } from '../../../locales/message'
import { sumOf, term } from '../../fight/context'
import type { Term } from '../../fight/step'
import { bonusTo, eased, joinRules, passiveRules, type Rules } from '../abilities/queries'
import { conditionOn } from '../afflict'
import type { Fighter } from '../game'
import { valueOf } from '../values'

/** What an attack brings against Resilience. */
export interface Piercing {
  ap: Term[]
  area: boolean
  /** The victim's armour is Invulnerable, and the attack does not ignore that. */
  invulnerable: boolean
  /** The victim's rules against this attack. */
  rules: Rules
}

/** `own` is what a body adds to its printed Resilience, and how much of that is armour. */
export function resilienceTerms(
  victim: Fighter,
  { ap, area, invulnerable, rules }: Piercing,
  own: { terms: Term[]; armour: number } = { terms: [], armour: victim.creature.armour },
): Term[] {
  const { ap: reading, fullDefence } = victim.situation.options
  const defending = (fullDefence === 'source' || area) && conditionOn(victim, 'full-defence')?.value
  const resilience = [
    { label: say('wng.derived.resilience'), value: valueOf(victim, 'resilience') },
    ...own.terms,
    ...bonusTo('resilience', joinRules(passiveRules(victim), rules)),
    ...term(say('wng.condition.full-defence'), defending, 'wng.full-defence'),
  ]
  const most = invulnerable ? 0 : reading === 'armour' ? own.armour : sumOf(resilience)
  return [
    ...resilience.map((each) => ({ ...each, value: 0 - each.value })),
    ...cappedAt(Math.max(0, most), sumOf(ap) > 0 ? eased('ap', ap, rules) : ap),
  ]
}

/** The terms, each cut to what it changes of a sum that stays between 0 and `most`. */
function cappedAt(most: number, terms: Term[]): Term[] {
  let sum = 0
  return terms.flatMap((each) => {
    const before = clamp(sum, 0, most)
    sum += each.value
    const value = clamp(sum, 0, most) - before
    return value === 0 ? [] : [{ ...each, value }]
  })
}
