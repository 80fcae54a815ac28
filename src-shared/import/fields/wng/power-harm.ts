import type { Weapon } from '../../../rules/wng/creature'
import type { PowerRules } from '../../../rules/wng/psychic/schema'

// Reads the harm that a power's text plainly deals. Any doubt leaves the whole text to the GM.

/** As in `the target suffers 1d3 Mortal Wounds`, or `Targets hit by the rock take 9 +1 ED damage`. */
const HARM =
  /(?<=^|[.;] | - )(?:if successful,? )?(?:the target|targets?)(?: (?:hit|struck|[a-z]+ed) by the [a-z ]{1,30}?)? (?:suffers?|takes?) (?:(\d{1,2}) ?\+ ?(\d) ?ED(?: damage)?|(\d{1,2}|\d?d[36](?: ?\+ ?\d)?) (Mortal Wounds?|Shock))(?=\.|\)|$| and must)/i
const OWN_TEST = /psychic mastery (?:\(\w+\) )?test/gi
/** Before the harm, these make it depend on something, or reach more than one target. */
const CONDITION = /\b(?:if|when|whenever|while|until|or|test|rolls?|all|radius|area|line|cone|self|ally)\b/i
/** Anywhere, these add to the harm, change it or repeat it. */
const CHANGE =
  /\b(?:mortal|wounds?|shock|damage|\d*ED|AP|traits?|unless|instead|only|half|halve[ds]?|negate[ds]?|ignores?|resists?|each|every|per|sustained)\b/i

type Harm = Partial<Pick<Weapon, 'damage' | 'ed'>> & Pick<PowerRules, 'effects'>

export function harmIn(text: string): Harm | undefined {
  const [effect = ''] = text.split(/\bPotency:/i)
  const found = HARM.exec(effect)
  if (!found) return undefined
  const { 0: said, 1: damage, 2: ed, 3: amount = '', 4: kind = '', index } = found
  const before = effect.slice(0, index).replace(OWN_TEST, '')
  if (CONDITION.test(before) || CHANGE.test(`${before} ${effect.slice(index + said.length)}`))
    return undefined
  if (damage) return { damage: Number(damage), ed, effects: [] }
  const dice = amount.toLowerCase().replaceAll(' ', '').replace(/^d/, '1d')
  return {
    effects: [{ op: 'harm', kind: /shock/i.test(kind) ? 'shock' : 'mortal', amount: Number(dice) || dice }],
  }
}
