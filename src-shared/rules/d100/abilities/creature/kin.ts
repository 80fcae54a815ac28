import { total } from '../../../../lists'
import { say } from '../../../../locales/message'
import type { ActiveRule } from '../../../abilities/ability'
import { modifiersOf } from '../../../abilities/in-force'
import type { Context } from '../../../fight/context'
import { alliesOf } from '../../../fight/sides'
import type { Term } from '../../../fight/step'
import { isWithin } from '../../../space/positions'
import type { D100, Fighter } from '../../game'

const METRES = 10
const MOST = 99

/** What a test gains for each of the tester's kind nearby. By default those are the allies of its faction. */
export function kinTerms(tester: Fighter, rules: readonly ActiveRule<D100>[], ctx: Context): Term[] {
  const terms = modifiersOf(rules, 'test-per-kin')
  if (terms.length === 0) return terms
  const kin = alliesOf(tester).filter(
    (each) => each.creature.faction === tester.creature.faction && isWithin(tester, each, METRES).initial,
  )
  const initial = Math.min(MOST, total(kin.map(({ state }) => state.horde?.magnitude ?? 1)))
  const n = ctx.number({ name: 'kin', text: say('test.kin', { metres: METRES }), initial, min: 0, max: MOST })
  return n > 0 ? terms.map((each) => ({ ...each, value: n * each.value })) : []
}
