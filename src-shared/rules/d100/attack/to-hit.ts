import { say } from '../../../locales/message'
import { term } from '../../fight/context'
import { bodyOf } from '../bodies/body'
import { termsFrom } from '../conditions/active'
import { isMelee, isTwoHanded } from '../creature'
import { familyOf } from '../family'
import type { TestSpec } from '../test'
import { qualityTerms } from './quality'
import { RANGE_MODIFIERS, rangeBand } from './range'
import type { Strike } from './strike'

export function attackTest(strike: Strike): TestSpec {
  const { attacker, target, weapon, mode, aim } = strike
  const psychic = weapon.class === 'psychic'
  const band = rangeBand(strike)
  const modeBonus = !psychic && familyOf(attacker).modes[mode].toHit
  const modifiers = [
    ...(psychic && weapon.damage === null ? [] : bodyOf(target).sizeTerms(strike)),
    ...term(say(`mode.${mode}`), modeBonus, 'd100.attack-modes'),
    ...term(say('attack.aim'), aim, 'd100.attack-modes'),
    ...term(say(`range.${band}`), RANGE_MODIFIERS[band], 'd100.modifiers'),
    ...qualityTerms(strike, ({ effects }) => effects.toHit?.(strike)),
    ...termsFrom(target, ({ entry }) => entry.modifyIncoming?.(strike)).map((each) => ({
      ...each,
      label: say('attack.target-is', { what: each.label }),
    })),
    ...strike.modifiers,
    ...(strike.situation ?? []),
  ]
  const grip = isTwoHanded(weapon) ? 'two-hands' : strike.offHand ? 'off-hand' : 'main-hand'
  return {
    rule: psychic ? 'horde.psychic' : 'd100.test',
    characteristic: psychic ? 'wp' : isMelee(weapon) ? 'ws' : 'bs',
    text: psychic ? say('attack.focus') : '',
    tags: psychic ? ['attack'] : ['attack', grip],
    modifiers,
  }
}
