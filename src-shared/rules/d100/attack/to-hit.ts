import { keysOf } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import { modifiersOf, offsetsOf } from '../../abilities/in-force'
import { sumOf, term } from '../../fight/context'
import type { RuleKey, Term } from '../../fight/step'
import { bodyOf } from '../bodies/body'
import { termsFrom } from '../conditions/active'
import { isMelee, isTwoHanded } from '../creature'
import { familyOf } from '../family'
import type { TestSpec } from '../test'
import { qualityTerms } from './quality'
import { RANGE_MODIFIERS, rangeBand } from './range'
import type { Strike } from './strike'
import { surroundingsTerms } from './surroundings'

const RULE = 'd100.modifiers'

const SITUATIONS = {
  'two-weapons': { label: say('attack.two-weapons'), rule: 'd100.two-weapons' },
  'off-hand': { label: say('attack.off-hand'), rule: 'd100.two-weapons' },
  unbraced: { label: say('attack.unbraced'), rule: RULE },
  'one-hand': { label: say('gear.one-hand'), rule: 'd100.weapon-upgrades' },
  'into-melee': { label: say('attack.into-melee'), rule: RULE },
  outnumbering: { label: say('attack.outnumbering'), rule: RULE },
  'higher-ground': { label: say('attack.higher-ground'), rule: 'd100.higher-ground' },
  'armed-foe': { label: say('attack.armed-foe'), rule: 'd100.unarmed' },
  untrained: { label: say('attack.untrained'), rule: RULE },
} satisfies Record<string, { label: Text; rule: RuleKey }>

/** Modifiers that come from the GM's answers. Each has a name, by which an ability can offset it. */
export type StrikeSituation = Partial<Record<keyof typeof SITUATIONS, number>>

/** The terms of a named modifier, then those of either side's abilities that offset it. */
function named({ abilities, against }: Strike, penalty: string, terms: Term[]): Term[] {
  if (terms.length === 0 || abilities.length + against.length === 0) return terms
  return [...terms, ...offsetsOf([...abilities, ...against], penalty, sumOf(terms))]
}

function situationTerms(strike: Strike): Term[] {
  const { situation } = strike
  return keysOf(situation).flatMap((id) =>
    named(strike, id, [
      ...term(SITUATIONS[id].label, situation[id], SITUATIONS[id].rule),
      ...(id === 'outnumbering' && situation[id] ? modifiersOf(strike.abilities, id) : []),
    ]),
  )
}

function modeTerms(strike: Strike): Term[] {
  const { attacker, mode, intent } = strike
  if (intent?.id === 'stun') return named(strike, 'stun', term(say('manoeuvre.stun'), -20, 'd100.stun'))
  const terms = term(say(`mode.${mode}`), familyOf(attacker).modes[mode].toHit, 'd100.attack-modes')
  if (strike.endsCharge) return [...modeTerms({ ...strike, mode: 'charge', endsCharge: false }), ...terms]
  return mode === 'called' ? named(strike, 'called-shot', terms) : terms
}

function rangeTerms(strike: Strike): Term[] {
  const band = rangeBand(strike)
  const terms = term(say(`range.${band}`), RANGE_MODIFIERS[band], RULE)
  if (band !== 'long' && band !== 'extreme') return terms
  const left = named(strike, 'range', terms)
  return [...left, ...qualityTerms(strike, ({ effects }) => effects.liftsRange?.(strike) && -sumOf(left))]
}

export function attackTest(strike: Strike): TestSpec {
  const { attacker, target, weapon, aim } = strike
  const psychic = weapon.class === 'psychic'
  const modifiers = [
    ...(psychic && weapon.damage === null ? [] : named(strike, 'size', bodyOf(target).sizeTerms(strike))),
    ...(psychic ? [] : modeTerms(strike)),
    ...term(say('attack.aim'), aim, 'd100.attack-modes'),
    ...rangeTerms(strike),
    ...qualityTerms(strike, ({ effects }) => effects.toHit?.(strike)),
    ...termsFrom(target, ({ entry, self }) => entry.modifyIncoming?.(strike, self)).map((each) => ({
      ...each,
      label: say('attack.target-is', { what: each.label }),
    })),
    ...strike.modifiers,
    ...situationTerms(strike),
    ...(psychic ? [] : surroundingsTerms(attacker, strike, isMelee(weapon) ? 'ws' : 'bs')),
    ...modifiersOf(strike.abilities, 'test'),
    ...modifiersOf(strike.against, 'test'),
  ]
  const grip = isTwoHanded(weapon) ? 'two-hands' : strike.offHand ? 'off-hand' : 'main-hand'
  return {
    rule: psychic ? 'horde.psychic' : 'd100.test',
    characteristic: psychic ? 'wp' : isMelee(weapon) ? 'ws' : 'bs',
    text: psychic ? say('attack.focus') : '',
    tags: psychic ? ['attack'] : ['attack', grip],
    modifiers,
    strike,
    other: target,
  }
}
