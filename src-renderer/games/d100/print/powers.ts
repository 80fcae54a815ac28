import { groupBy } from '@shared/lists'
import { say, type Text } from '@shared/locales/message'
import { hasTrait } from '@shared/rules/d100/abilities/creature/facts'
import { psyRatingOf } from '@shared/rules/d100/abilities/names/features'
import type { Fighter } from '@shared/rules/d100/game'
import type { Options } from '@shared/rules/d100/options'
import { FIXED_PUSH, isFixed, riskOf } from '@shared/rules/d100/psychic/effort'
import { isPower, powerOf, type Power } from '@shared/rules/d100/psychic/power'
import { kindOfPsyker } from '@shared/rules/d100/psychic/psyker'
import type { WrittenRuleKey } from '@shared/rules/fight/step'
import { quote, readingsOf, type PrintedRule } from '../../printed'

const BY_POWER: [WrittenRuleKey, (power: Power) => unknown][] = [
  ['psychic.bolt', ({ shape }) => ['bolt', 'barrage', 'storm'].includes(shape)],
  ['psychic.barrage', ({ shape }) => shape === 'barrage' || shape === 'storm'],
  ['psychic.storm', ({ shape }) => shape === 'storm'],
  ['psychic.blast', ({ shape }) => shape === 'blast' || shape === 'nova'],
  ['psychic.opposed', ({ opposed }) => opposed],
  ['psychic.mind', ({ mind }) => mind],
  ['psychic.sustain', ({ sustain }) => sustain !== 'no'],
]

/** Its powers may be named only in its notes. */
export function isPsyker({ creature }: Fighter): boolean {
  return creature.weapons.some(isPower) || psyRatingOf(creature) > 0
}

/** What psykers of one kind add to the roll for phenomena. */
function riskLines(psykers: [Fighter, ...Fighter[]]): Text[] {
  const [psyker] = psykers
  const { options } = psyker.situation
  const who = [...new Set(psykers.map(({ creature }) => creature.name))]
  if (hasTrait(psyker, 'tyranid')) return [say('paper.psyker.tyranid', { who })]
  if (options.focus === 'threshold') return []
  const risk = { calm: 0, calmPerRating: 0, pushing: 0, perPoint: 0, ...riskOf(psyker) }
  const fixed = isFixed(psyker) && { limit: Math.min(risk.limit, FIXED_PUSH), pushing: 0, perPoint: 0 }
  return [
    say('paper.psyker.risk', { who, ...risk, ...fixed }),
    ...(kindOfPsyker(psyker) === 'daemonic'
      ? [say('paper.psyker.daemonic', { ...readingsOf(options), who })]
      : []),
  ]
}

export function powerRules(fighters: Fighter[], options: Options): PrintedRule[] {
  const psykers = fighters.filter(isPsyker)
  if (psykers.length === 0) return []
  const powers = psykers
    .flatMap(({ creature }) => creature.weapons.filter(isPower))
    .map((each) => powerOf(each, options))
  const { title, lines } = quote('psychic.phenomena', options)
  const kinds = groupBy(psykers, (each) => hasTrait(each, 'tyranid') || kindOfPsyker(each))
  return [
    quote('psychic.focus', options),
    { title, lines: [...lines, ...kinds.flatMap(riskLines)] },
    ...BY_POWER.flatMap(([rule, applies]) => (powers.some(applies) ? [quote(rule, options)] : [])),
  ]
}
