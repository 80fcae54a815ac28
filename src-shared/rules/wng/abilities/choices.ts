import { keysOf } from '../../../lists'
import { say, type MessageKey } from '../../../locales/message'
import type { Option } from '../../fight/context'
import { ATTRIBUTES, SKILLS } from '../creature'
import { INFLICTABLE } from '../names'
import { sayTested } from '../values'

// The lists that facts and effects share.

export function optionsFor<const Value extends string>(
  values: readonly Value[],
  keyOf: (value: NoInfer<Value>) => MessageKey,
): Option[] {
  return values.map((value) => ({ value, text: say(keyOf(value)) }))
}

/** The conditions that an ability can set, end or ignore. */
export const CONDITION_OPTIONS = optionsFor([...INFLICTABLE, 'fleeing'], (id) => `wng.condition.${id}`)

export const POOL_OPTIONS = [...ATTRIBUTES, ...keysOf(SKILLS)].map((value) => ({
  value,
  text: sayTested(value),
}))

export const TEST_OPTIONS: Option[] = [
  ...POOL_OPTIONS,
  { value: 'resolve', text: say('wng.derived.resolve') },
  { value: 'conviction', text: say('wng-test.conviction') },
]
