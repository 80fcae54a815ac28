import { MESSAGES } from '../../../../locales/languages'
import type { ActiveRule } from '../../../abilities/ability'
import { numberOf } from '../../../abilities/amount'
import { abilitiesOf } from '../../../abilities/compile'
import { switchOf } from '../../../abilities/in-force'
import type { Fact } from '../../../abilities/vocabulary'
import type { Memory, Option } from '../../../fight/context'
import { memoryOf } from '../../../fight/fighter'
import { alliesOf } from '../../../fight/sides'
import { activeOn, isImmune } from '../../conditions/active'
import type { D100, Fighter } from '../../game'
import { severityOf } from '../../wounds/healing'
import { idOf, LIBRARY_KEYS } from '../library'
import { CHARACTERISTIC_OPTIONS, KNOWN_CONDITIONS, RELIES_OPTIONS, SKILL_OPTIONS } from './options'
import { THREAT_OPTIONS, type Resistible } from './threats'

const optionsFor = (keys: string[]): Option[] => keys.map((key) => ({ value: idOf(key), text: { key } }))

const TRAIT_OPTIONS = optionsFor(LIBRARY_KEYS)

/** Whether it has the talent or trait with this id, such as `daemonic`, and the GM has not switched that off. */
export function hasTrait(fighter: Fighter, id: string): boolean {
  return abilitiesOf(fighter).some(
    (each) => each.id === id && !each.off && !fighter.situation.switchedOff?.has(switchOf(fighter, each)),
  )
}

/** Where it is noted that `moment.self` has resisted this ability for the fight. */
export function resistanceTo({ moment, ability }: ActiveRule<D100>): Memory | undefined {
  return memoryOf(moment.self, 'resisted', ability.key)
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
  relies: {
    text: 'd100-if.relies',
    needs: 'test',
    values: RELIES_OPTIONS,
    holds: ({ test }, what) => test?.tags.some((tag) => tag === what) ?? false,
  },
  rolled: {
    text: 'd100-if.rolled',
    needs: 'result',
    values: 'amount',
    holds: ({ result }, least, active) => (result?.roll ?? 0) >= numberOf(least, active),
  },
  immune: {
    text: 'd100-if.immune',
    values: THREAT_OPTIONS,
    holds: ({ self }, threat) => isImmune(self, threat as Resistible),
  },
  resisted: {
    text: 'd100-if.resisted',
    holds(_moment, _value, active) {
      const memory = resistanceTo(active)
      return memory?.store[memory.key] === true
    },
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
  'other-badly-wounded': {
    text: 'd100-if.other-badly-wounded',
    needs: 'other',
    holds: ({ other }) => other !== undefined && severityOf(other) !== 'light',
  },
  'horde-trait': {
    text: 'd100-if.horde-trait',
    values: optionsFor(Object.keys(MESSAGES.en).filter((key) => key.startsWith('horde-trait.'))),
    holds: ({ self }, id) => self.state.horde?.traits.some((trait) => trait.id === id) ?? false,
  },
  'side-trait': {
    text: 'd100-if.side-trait',
    values: TRAIT_OPTIONS,
    holds: ({ self }, id) => [self, ...alliesOf(self)].some((each) => hasTrait(each, id)),
  },
  trait: { text: 'd100-if.trait', values: TRAIT_OPTIONS, holds: ({ self }, id) => hasTrait(self, id) },
  'other-trait': {
    text: 'd100-if.other-trait',
    needs: 'other',
    values: TRAIT_OPTIONS,
    holds: ({ other }, id) => other !== undefined && hasTrait(other, id),
  },
}
