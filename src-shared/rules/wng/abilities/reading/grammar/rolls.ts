import { before, listOf, maybe, oneOf, phrase, table, words } from '../text/phrase'
import { narrowed, type TriggerFacts } from './meaning'
import { it, its, target } from './people'
import { purpose } from './questions'
import { dread, reach, tested } from './terms'
import { weaponKind, withWeapons } from './weapons'

/** A roll that a bonus or a reroll is for. */
export interface NamedRoll extends TriggerFacts {
  /** The ED of an attack, and not its pool. */
  isDamage?: boolean
}

const manner = oneOf<string>(
  reach,
  table({ 'all out': 'mode:all-out', 'surprise|sneak': 'sneak', multi: 'multi-attack', aimed: 'aimed' }),
)

const attackDetail = oneOf<string[]>(
  phrase`[make] (against|targeting|on) ${target}`((facts) => facts),
  phrase`[on|with] ${reach} [weapon|combat]`((fact) => [fact]),
  phrase`${withWeapons}`((names) => [`weapon:${names.join('|')}`]),
  phrase`(with|use) ${weaponKind}`((facts) => facts),
  phrase`${it} make`(() => []),
  table({
    '[make] (on|as part|on end) charge': ['mode:charge'],
    '(on|use) all out attack [option]': ['mode:all-out'],
    'on (short|close) range': ['band:short'],
  }),
)

const attackDetails = phrase`${maybe(attackDetail)} ${maybe(attackDetail)}`((a = [], b = []) => [...a, ...b])

/** "Its melee attacks against Orks", as facts. */
export const attack = oneOf<string[]>(
  phrase`[all|any] (melee (or|and) ranged|ranged (or|and) melee) attack`(() => ['!psychic']),
  phrase`[all|any] called shot`(() => ['called', '!psychic']),
  phrase`[all|any|this] ${maybe(its)} ${maybe(manner)} ${maybe(manner)} attack [test|roll] ${attackDetails}`(
    (_, a, b, details) => [a ?? [], b ?? [], details].flat(),
  ),
)

const testName = oneOf<string>(tested, dread, table({ 'interaction [attack]': 'interaction' }))
const testNames = phrase`${listOf(testName, ',|[,] (and|or)')}`((names) => [`tests:${names.join('|')}`])

const testDetail = oneOf<string[]>(
  phrase`[make] (against|targeting) ${target}`((facts) => facts),
  phrase`${it} make`(() => []),
  phrase`${before(words('to|regarding|related to'))} ${purpose}`((_, fact) => [fact]),
)

/** "Resolve and Conviction tests", or in Russian order "tests of Resolve", as facts. */
export const test = oneOf<string[]>(
  phrase`[all|any] ${maybe(its)} ${oneOf<string[]>(
    phrase`${testNames} [skill] (test|roll)`((facts) => facts),
    phrase`test [on] ${testNames}`((facts) => facts),
    table({ 'interaction attack': ['tests:interaction'], '[skill] test': [] }),
  )} ${maybe(testDetail)}`((_, facts, details = []) => [...facts, ...details]),
)

const damage = oneOf<string[]>(
  phrase`[all|any] ${maybe(its)} ${maybe(reach)} (ed|damage [roll])`((_, fact) => (fact ? [fact] : [])),
  phrase`${attack} (ed|damage [roll])`((facts) => facts),
  phrase`damage ${attack}`((facts) => facts),
)

const roll = oneOf<NamedRoll>(
  phrase`${attack}`((facts) => ({ on: 'attack', if: facts })),
  phrase`${test}`((facts) => ({ on: 'test', if: facts })),
  phrase`${damage}`((facts) => ({ on: 'attack', if: facts, isDamage: true })),
  phrase`[all|any] ${maybe(its)} ${words('determination [roll|test]|(roll|test) determination')}`(() => ({
    on: 'determination',
  })),
)

const against = phrase`against ${target}`((facts) => facts)

/** "On attacks and ED against Orks". */
export const onRolls = oneOf<NamedRoll[]>(
  phrase`(on|to|for|once per|when [it] (make|roll) [for]) ${listOf(roll, '[,] (and|or) [on|to]')} ${maybe(against)}`(
    (rolls, facts = []) => {
      // In "melee attacks or damage rolls", who can say which words the two share?
      const [first, ...rest] = rolls
      if (
        rest.some(
          (each) => each.on === 'attack' && first?.on === 'attack' && String(each.if) !== String(first.if),
        )
      )
        return undefined
      return rolls.map((each) => ({ ...each, ...narrowed(each, ...facts) }))
    },
  ),
)

/** For an effect that can be tied to one roll only. */
export const onRoll = phrase`${onRolls}`(([only, ...others]) => (others.length > 0 ? undefined : only))
