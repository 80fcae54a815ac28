import { best, isKeyOf, keysOf } from '../../../lists'
import { say } from '../../../locales/message'
import { inForce, offsetsOf } from '../../abilities/in-force'
import { sumOf, term, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { mapOf } from '../../space/map-rules'
import type { Fighter } from '../game'
import { qualityTerms } from './quality'
import type { Strike } from './strike'

const RULE = 'd100.darkness'

type Hindered = 'ws' | 'bs' | 'dodge'

/** Of those that hide the target, only the worst counts. */
export const SURROUNDINGS = {
  darkness: { hides: true, by: { ws: -20, bs: -30 } },
  shadow: { hides: true, by: { bs: -20 } },
  fog: { hides: true, by: { bs: -20 } },
  weather: { hides: false, by: { ws: -20, bs: -20 } },
  'difficult-ground': { hides: false, by: { ws: -10, dodge: -10 } },
  'arduous-ground': { hides: false, by: { ws: -30, dodge: -30 } },
} satisfies Record<string, { hides: boolean; by: Partial<Record<Hindered, number>> }>

export type Surrounding = keyof typeof SURROUNDINGS

const OPTIONS = keysOf(SURROUNDINGS).map((value) => ({ value, text: say(`surroundings.${value}`) }))
const QUESTION = { name: 'surroundings', rule: RULE, text: say('attack.surroundings'), rare: true } as const

export function surroundingsOf({ situation }: Pick<Fighter, 'situation'>): Surrounding[] {
  return situation.scene.fight?.encounter.surroundings?.filter((id) => isKeyOf(SURROUNDINGS, id)) ?? []
}

/** Those of one attack. The first that the GM sets are the whole fight's, unless the GM says otherwise. */
export function chooseSurroundings({ attacker, target }: Strike, ctx: Context): Surrounding[] {
  const zones = (mapOf(target)?.zonesHiding(target, attacker) ?? []).map((zone) =>
    zone === 'smoke' ? 'fog' : zone,
  )
  const usual =
    zones.length > 0 ? [...new Set([...surroundingsOf(attacker), ...zones])] : surroundingsOf(attacker)
  if (ctx.isSilent && usual.length === 0) return usual
  const chosen = ctx.many({ ...QUESTION, initial: usual, options: OPTIONS })
  const encounter = attacker.situation.scene.fight?.encounter
  if (!encounter || zones.length > 0 || String(chosen) === String(usual)) return chosen

  const initial = usual.length === 0
  if (ctx.flag({ name: 'whole-fight', text: say('attack.whole-fight'), initial, inline: true }))
    encounter.surroundings = chosen
  return chosen
}

/** What the surroundings take from a test by either side of a strike, and what its abilities give back. */
export function surroundingsTerms(self: Fighter, strike: Strike, test: Hindered): Term[] {
  const present = strike.surroundings ?? surroundingsOf(self)
  if (present.length === 0) return []
  const other = self.id === strike.attacker.id ? strike.target : strike.attacker
  const rules = inForce('surroundings', { self, other, strike })
  const termsOf = (id: Surrounding): Term[] => {
    const by: Partial<Record<Hindered, number>> = SURROUNDINGS[id].by
    const left = [...term(say(`surroundings.${id}`), by[test], RULE), ...offsetsOf(rules, id, by[test] ?? 0)]
    if (test !== 'bs' || (id !== 'darkness' && id !== 'shadow')) return left
    return [...left, ...qualityTerms(strike, ({ effects }) => effects.liftsDarkness && -sumOf(left))]
  }
  const hiding = present.filter((id) => SURROUNDINGS[id].hides).map(termsOf)
  const worst = best(
    hiding.filter((terms) => terms.length > 0),
    (terms) => -sumOf(terms),
  )
  return [...(worst ?? []), ...present.filter((id) => !SURROUNDINGS[id].hides).flatMap(termsOf)]
}
