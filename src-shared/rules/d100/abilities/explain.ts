import equal from 'fast-deep-equal'
import { say, type Text } from '../../../locales/message'
import { sayAmount } from '../../abilities/amount'
import { compile } from '../../abilities/compile'
import { sayAbility } from '../../abilities/describe'
import type { AbilityKey } from '../../fight/step'
import type { Options } from '../options'
import { LIBRARY, readingOf, reminderOf } from './library'
import { VOCABULARY } from './vocabulary'

/** A record's entry in the rules reference, in paragraphs. */
export function explainRecord(key: AbilityKey): Text[] {
  const { aliases, inProfile, rules } = LIBRARY[key]
  const readings = equal(readingOf(key, 'first'), readingOf(key, 'second'))
    ? [sayReading(key, 'first')]
    : (['first', 'second'] as const).map((family) =>
        say('rules.in-family', { family, does: sayReading(key, family) }),
      )
  return [
    ...readings,
    ...(inProfile && rules.length > 0 ? [say('rules.rest-in-profile')] : []),
    ...(aliases ? [say('rules.also-called', { names: aliases })] : []),
  ]
}

function sayReading(key: AbilityKey, family: Options['family']): Text {
  const { inProfile, unconfirmed } = LIBRARY[key]
  const { rules, rating } = readingOf(key, family)
  const { abilities } = compile(
    [{ name: say(key), rules, rating, inProfile, reminder: reminderOf(key) }],
    VOCABULARY,
  )
  return say('rules.reading', {
    // With no rating, the wording says where the printed one goes.
    does: abilities.map((ability) => sayAbility({ ...ability, rating: undefined }, VOCABULARY)),
    mark: unconfirmed ? '†' : '',
    rating: rating ? sayAmount(rating, {}, VOCABULARY) : 'none',
  })
}
