import { abilitiesOf } from '../../../abilities/compile'
import { switchOf } from '../../../abilities/in-force'
import type { Fact } from '../../../abilities/vocabulary'
import { activeOn } from '../../conditions/active'
import type { D100, Fighter } from '../../game'
import { LIBRARY } from '../library'
import { CHARACTERISTIC_OPTIONS, KNOWN_CONDITIONS, SKILL_OPTIONS } from './options'
import { THREAT_OPTIONS } from './threats'

const TRAIT_OPTIONS = Object.keys(LIBRARY).map((key) => ({ value: key.replace(/^.*\./, ''), text: { key } }))

/** Whether it has the talent or trait with this id, such as `daemonic`, and the GM has not switched that off. */
export function hasTrait(fighter: Fighter, id: string): boolean {
  return abilitiesOf(fighter).some(
    (each) => each.id === id && !each.off && !fighter.situation.switchedOff?.has(switchOf(fighter, each)),
  )
}

function hasCondition(fighter: Fighter, id: string): boolean {
  return activeOn(fighter).some(({ self }) => self.id === id)
}

function isWounded({ state: { horde, damage } }: Fighter): boolean {
  return horde ? horde.magnitude < horde.start : damage > 0
}

export const FACTS: Record<string, Fact<D100>> = {
  tests: {
    text: 'd100-if.tests',
    needs: 'test',
    values: CHARACTERISTIC_OPTIONS,
    holds: ({ test }, key) => test?.characteristic === key,
  },
  skill: {
    text: 'd100-if.skill',
    needs: 'test',
    values: SKILL_OPTIONS,
    holds: ({ test }, id) => test?.skill?.id === id,
  },
  against: {
    text: 'd100-if.against',
    needs: 'test',
    values: THREAT_OPTIONS,
    holds: ({ test }, threat) => test?.tags.some((tag) => tag === threat) ?? false,
  },
  gaining: {
    text: 'd100-if.gaining',
    needs: 'condition',
    values: KNOWN_CONDITIONS,
    holds: ({ condition }, id) => condition?.id === id && !condition.avoidedBy,
  },
  has: { text: 'd100-if.has', values: KNOWN_CONDITIONS, holds: ({ self }, id) => hasCondition(self, id) },
  'other-has': {
    text: 'd100-if.other-has',
    needs: 'other',
    values: KNOWN_CONDITIONS,
    holds: ({ other }, id) => other !== undefined && hasCondition(other, id),
  },
  wounded: { text: 'd100-if.wounded', holds: ({ self }) => isWounded(self) },
  'other-wounded': {
    text: 'd100-if.other-wounded',
    needs: 'other',
    holds: ({ other }) => other !== undefined && isWounded(other),
  },
  trait: { text: 'd100-if.trait', values: TRAIT_OPTIONS, holds: ({ self }, id) => hasTrait(self, id) },
  'other-trait': {
    text: 'd100-if.other-trait',
    needs: 'other',
    values: TRAIT_OPTIONS,
    holds: ({ other }, id) => other !== undefined && hasTrait(other, id),
  },
}
