import { maybe, notBefore, oneOf, phrase, table, words, writtenAt, type Phrase } from '../text/phrase'
import { number } from './amounts'
import { narrowed, type Qualifiers, type TriggerFacts } from './meaning'
import { it, its, nearby, self, target } from './people'
import { attack, test } from './rolls'
import { reach } from './terms'
import { weaponKind } from './weapons'

const on = (trigger: string, facts: string[] = []): TriggerFacts => ({ on: trigger, if: facts })

const some = words('[1|any|1 or more]')

/** The roll that a Wrath die is part of. */
const wrathRoll = oneOf<string[]>(
  phrase`(on|as part|when make) ${attack}`((facts) => ['attacking', ...facts]),
  phrase`(on|as part|when make) ${test}`((facts) => facts),
)

/** The lexicon has one word for a Wrath Critical and a Critical Hit, but only the second needs a hit. */
const criticalHit: Phrase<true> = (input, at) =>
  input.words[at]?.is === 'critical' && /hit|попадани/i.test(writtenAt(input, at, at + 1))
    ? [{ value: true, end: at + 1 }]
    : []

/** A critical that it suffers was rolled by someone else. */
const rolls = oneOf(
  words('roll|make'),
  phrase`(suffer|gain) ${notBefore(phrase`${some} critical`(() => true))}`(() => true as const),
)

const wrathDie = oneOf<TriggerFacts>(
  phrase`${rolls} ${some} ${criticalHit} ${maybe(wrathRoll)}`((_a, _b, _c, facts = []) =>
    narrowed(on('wrath', ['attacking', 'passed']), ...facts),
  ),
  phrase`${rolls} ${some} ${table({
    'critical|6 on [its] wrath dice|6 on dice wrath': 'wrath',
    'complication|1 on [its] wrath dice|1 on dice wrath': 'complication',
  })} ${maybe(wrathRoll)}`((_a, _b, trigger, facts = []) =>
    // On an attack, a 6 is a critical only if it hits.
    on(trigger, trigger === 'wrath' && facts.includes('attacking') ? [...facts, 'passed'] : facts),
  ),
)

const inMelee = phrase`on ${reach} [combat]`((fact) => [fact])
const withAttack = oneOf<string[]>(
  phrase`(with|by|from) ${attack}`((facts) => facts),
  inMelee,
)

/** What the threat does or undergoes, after "when it". */
const event = oneOf<TriggerFacts>(
  wrathDie,
  phrase`[successfully] hit with critical ${maybe(inMelee)}`((facts = []) =>
    on('wrath', ['attacking', 'passed', ...facts]),
  ),
  phrase`inflict critical ${maybe(withAttack)}`((facts = []) =>
    on('wrath', ['attacking', 'passed', ...facts]),
  ),
  phrase`use ${weaponKind} ${maybe(words('on (short|close) range'))}`((facts, isShort) =>
    on('attack', isShort ? [...facts, 'band:short'] : facts),
  ),
  phrase`[make] ${attack}`((facts) => on('attack', facts)),
  phrase`[make] attack ${target}`((facts) => on('attack', facts)),
  phrase`(make|roll) ${test}`((facts) => on('test', facts)),
  phrase`fail ${test}`((facts) => on('test-failed', facts)),
  phrase`(make successful|pass) ${attack}`((facts) => on('hit', facts)),
  phrase`[successfully] hit ${maybe(target)} ${maybe(withAttack)}`((whom = [], how = []) =>
    on('hit', [...whom, ...how]),
  ),
  phrase`(miss|fail) ${attack}`((facts) => on('missed', facts)),
  phrase`[successfully] inflict ${some} wounds ${maybe(withAttack)}`((_, facts) => on('wounds', facts)),
  phrase`kill ${target} ${maybe(withAttack)}`((whom, how = []) => on('kills', [...whom, ...how])),
  phrase`[is] (targeted by|target) [enemy] ${attack}`((facts) => on('attacked', facts)),
  phrase`is attacked ${maybe(inMelee)}`((facts) => on('attacked', facts)),
  phrase`is hit ${maybe(withAttack)}`((facts) => on('struck', facts)),
  phrase`(suffer|take|gain) ${some} wounds ${maybe(withAttack)}`((_, facts) => on('hurt', facts)),
  phrase`is wounded ${withAttack}`((facts) => on('hurt', facts)),
  phrase`([is] slain|would be slain) ${maybe(withAttack)}`((facts) => on('slain', facts)),
  table({
    'charge|(make|take) charge [action]': on('attack', ['mode:charge']),
    'would (suffer|take) [1|any] (wound|damage)': on('damaged'),
    'use salvo option [when make ranged attack]': on('attack', ['mode:full-auto|spray|spray-mob']),
    'roll determination': on('determination'),
    'start its turn': on('turn-start'),
  }),
)

const events = phrase`${event} ${maybe(phrase`[,] or ${event}`((second) => second))}`((first, second) => {
  if (!second) return [first]
  // In "kills or wounds with a melee attack", the last words may be meant for both.
  const [isOpen, isNarrow] = [
    !first.if?.length,
    second.if?.some((fact) => /^(melee|ranged|weapon)/.test(fact)),
  ]
  return isOpen && isNarrow ? undefined : [first, second]
})

/** With no subject, "when an attack…" is anyone's. */
const doer = oneOf(it, notBefore(words('attack|target')))

const edge = table({ start: 'start', end: 'end' })

const time = oneOf<TriggerFacts>(
  phrase`on ${edge} [all] ${its} turn`((which) => on(`turn-${which}`)),
  phrase`on ${edge} [all] turn ${self}`((which) => on(`turn-${which}`)),
  phrase`on ${edge} its all turn`((which) => on(`turn-${which}`)),
  phrase`on ${edge} [all] round`((which) => on(`round-${which}`)),
  phrase`when ${its} turn ${edge}`((_, which) => on(`turn-${which}`)),
  phrase`on ${its} first turn`(() => on('first-turn')),
)

/** The clause that says when. */
export const trigger = oneOf<Qualifiers>(
  phrase`${time}`((moment) => ({ moments: [moment] })),
  phrase`if ${it} is engaged ${time}`((_, moment) => ({ moments: [narrowed(moment, 'engaged')] })),
  phrase`(when|if) ${doer} ${events}`((_, moments) => ({ moments })),
  phrase`after ${doer} ${event}`((_, moment) =>
    // These two fire before the roll.
    ['attack', 'attacked', 'test'].includes(moment.on) ? undefined : { moments: [moment] },
  ),
  phrase`(when|if) ${it} make ${test} ([,] and|, if it) ${wrathDie}`((_, facts, moment) => ({
    moments: [narrowed(moment, ...facts)],
  })),
  phrase`(when|if) enemy make ${attack} against ${it}`((facts) => ({
    moments: [on('attacked', facts)],
    isBlurred: true,
  })),
  phrase`(when|if) enemy (miss|fail) ${attack} against ${it}`((facts) => ({
    moments: [on('evaded', facts)],
    isBlurred: true,
  })),
  phrase`(when|if) ${nearby} ${notBefore(it)} ${events}`((around, _, moments) => ({ ...around, moments })),
  phrase`on mob ${number} or more`((least) => ({ if: [`members:${least}`] })),
)
