import { atEnd, before, maybe, notBefore, oneOf, phrase, table, words, type Phrase } from '../text/phrase'
import { amount, number } from './amounts'
import type { Qualifiers } from './meaning'
import { aura, group, it, self, target, within } from './people'
import { question } from './questions'
import { conditions } from './terms'
import { trigger } from './triggers'

// The clauses around what a sentence does: a condition, a cost, a limit, a span.

const state = oneOf<string>(
  table({
    wounded: 'wounded',
    'engaged [on melee|with enemy]': 'engaged',
    'on mob': 'group',
    exhausted: 'exhausted',
  }),
  phrase`${conditions}`((any) => `has:${any.join('|')}`),
)

const knownCondition = oneOf<Qualifiers>(
  phrase`(if|while|when) ${maybe(phrase`${it} [is]`(() => true))} ${state}`((_, fact) => ({ if: [fact] })),
  phrase`if ${it} shift (1 or more|any) (icon|six) [on attack]`(() => ({ if: ['shifted'] })),
  phrase`if ${it} is ${table({ troop: 'troop', elite: 'elite', adversary: 'adversary' })}`((_, threat) => ({
    if: [`threat:${threat}`],
  })),
  phrase`against ${target}`((facts) => ({ if: facts })),
  phrase`(while|if) ${it} is (present|alive) [on fight|on battlefield]`(() => ({})),
  table<Qualifiers>({
    'on first round [combat|fight]': { if: ['first-round'] },
    '(when|while|if) (1 or more|any) enemy is wounded': { if: ['foe-wounded'] },
  }),
)

const place = words(
  'within|on (cover|shadow)|wielding|piloting|operating|mounted|wearing|riding|equipped with|moving through',
)
const ownState = oneOf<unknown>(
  place,
  phrase`${it} is`(() => true),
)
/** "They are within 5 m of this threat" is about others. */
const aboutOthers = phrase`they is within ${amount} m ${self}`(() => true)

const openCondition = oneOf<Qualifiers>(
  phrase`(while|if|when) ${before(ownState)} ${notBefore(aboutOthers)} ${notBefore(phrase`${it} is (attacked|hit|targeted|target|slain|affected|damaged|wounded)`(() => true))} ${question}`(
    (_a, _b, _c, fact) => ({ if: [fact] }),
  ),
  phrase`(while|if|when) ${before(words('all creature|there is'))} ${question}`((_, fact) => ({
    if: [fact],
  })),
)

const auraCondition = oneOf<Qualifiers>(
  // "While allies are near, it may…" leaves it open who may.
  phrase`(while|if) ${group} is ${within} , ${before(words('they'))}`((who, metres) => aura(who, metres)),
  phrase`(while|if) ${group} is ${within} , ${before(words('it gain'))}`((who, metres) => aura(who, metres)),
)

const price = phrase`${number} ${table({ ruin: 'ruin', glory: 'glory', wrath: 'wrath' })}`((n, pool) => ({
  [pool]: n,
}))

export const payment = oneOf<Qualifiers>(
  phrase`[by|it|gm] spend ${price}`((cost) => ({ cost })),
  phrase`${maybe(oneOf(it, words('gm')))} may spend ${price}`((_, cost) => ({ cost })),
)

const action = table<Qualifiers>({
  'as simple action': { cost: { simple: 1 } },
  'as [combat] action': { cost: { combat: 1 } },
  'as full [round] action': { cost: { 'full-round': 1 } },
  'as (reflexive action|reaction)': { cost: { reflex: 1 } },
  'as ruin action|as action ruin': { isRuinAction: true },
  'as free action': { cost: {} },
})

const limit = phrase`${oneOf<number>(
  table({ once: 1, twice: 2 }),
  phrase`${number} (times|once)`((uses) => uses),
)} (per|on|from) ${table({ turn: 'turn', round: 'round', 'fight|combat': 'fight', session: 'session' })}`(
  (uses, per): Qualifiers => ({ limit: { uses, per } }),
)

const otherSpan = phrase`${oneOf<Qualifiers['span']>(
  phrase`(for|on) ${number} round`((rounds) => ({ span: 'rounds', rounds })),
  table({
    '[on|for] this round|(until end|for [rest|remainder]) [this] round': { span: 'round' },
    '[on|for] this turn|(until end|for rest|for) (its|this) turn': { span: 'turn' },
    '(until end|for (rest|remainder)) (fight|combat)': { span: 'fight' },
  }),
)}`((value): Qualifiers => ({ span: value }))

const untilTurn = table({ 'until [start]': 'next-turn', 'until end': 'next-turn-end' })

const span = oneOf<Qualifiers>(
  phrase`${untilTurn} its next turn`((ends) => ({ span: { span: ends } })),
  phrase`${untilTurn} ${self} next turn`((ends) => ({ span: { span: ends }, isOwnSpan: true })),
  otherSpan,
)

const included = table<Qualifiers>({
  '[,] [this|these] [effect|increase] [is] [already] (included|calculated) [already|above|below|on profile|on defence [,] above]':
    { isIncluded: true },
})

/** Remarks that add nothing to the rule. */
const remark = oneOf<Qualifiers>(
  table({
    'as (if|though) (it|they) has dual wield talent': {},
    'in addition to [any] [other|its|critical] effects|as well': {},
    'regardless (how many icons were roll|any other factors)': {},
    'if possible|before dying|before it is slain': {},
    'after test resolves': {},
  }),
)

const FLIGHT = words('in addition to (providing|giving|granting) [wearer|it] [with] (flight|flying) speed ,')

/** The stat block's flying speed is that part of it. */
const besidesFlight: Phrase<Qualifiers> = (input, at) =>
  FLIGHT(input, at).flatMap(({ end }) =>
    input.ask(({ flight }) => flight !== null) ? { value: {}, end } : [],
  )

export const leadIn = oneOf<Qualifiers>(
  besidesFlight,
  phrase`${oneOf(trigger, knownCondition, action, limit, span, table({ then: {} }))} [,]`((frame) => frame),
  phrase`${action} to`((frame) => frame),
  phrase`${it} may use ${table<Qualifiers>({ 'simple action': { cost: { simple: 1 } }, 'combat action': { cost: { combat: 1 } } })} to`(
    (_, frame) => frame,
  ),
  phrase`${payment} [,|to|and]`((frame) => frame),
  phrase`${openCondition} ${oneOf(words(','), before(words('self (gain|has|may)')))}`((frame) => frame),
  auraCondition,
)

export const tail = oneOf<Qualifiers>(
  phrase`[,] ${oneOf(remark, included, span, action, limit, trigger, knownCondition)}`((frame) => frame),
  phrase`[,] ${openCondition} ${atEnd}`((frame) => frame),
)
