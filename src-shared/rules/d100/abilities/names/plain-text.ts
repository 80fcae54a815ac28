import { fold } from '../../../../text'
import type { WrittenAbility } from '../../../abilities/ability'
import type { Rule } from '../../../abilities/schema'
import { bonusFor } from '../../characteristics'
import type { Creature } from '../../creature'
import { characteristicCalled } from './characteristic-names'

// Reads the few plain sentences in which a stat block gives a rule that no record knows. A clause is read whole or
// not at all.

/** `isWhole` is false if the clause says more than its rules do. */
interface Clause {
  rules: Rule[]
  isWhole: boolean
}

/** A longer text is a rule of many parts, and would be slow to read. */
const LONGEST_TEXT = 600

const IT = '(?:(?:it|he|she|(?:this|the) (?:creature|character)|персонаж|существо|она?) )?'
const GAINS = `${IT}(?:(?:gains?|has|получает|имеет) )?`
const BONUS = '(?:an? |бонус )?([+-]\\d{1,2})(?: bonus| penalty)?'
const AND = /,? (?:and|и) |, /

const RESTRICTS =
  /(?<!\p{L})(?:only|unless|except|but|however|instead|if|when|while|until|once|from|by|только|лишь|кроме|но|однако|вместо|если|когда|пока|при|раз)(?!\p{L})/u
const REFERS_BACK = /(?<!\p{L})(?:this|these|above|эт[аиоу]\p{L}{0,2})(?!\p{L})/u

const HAZARDS = Object.entries({
  fear: 'fear|страх[ау]',
  pinning: 'pinning|подавлени[юя]',
  poison: 'poisons?|toxins|яд(?:ам|у|ов)',
  disease: 'diseases?|болезн(?:ям|ей)',
  stunned: 'stunning|being stunned|оглушени[юя]',
  bleeding: 'blood loss|кровотечени[юя]|кровопотере',
}).map(([to, names]) => ({ to, name: new RegExp(`^(?:all |всем )?(?:${names})( .+)?$`) }))

const modify = (on: string, what: string, by: number | string, ...facts: string[]): Rule => ({
  on,
  ...(facts.length > 0 && { if: facts }),
  do: [{ op: 'modify', what, by }],
})

const whole = (...rules: Rule[]): Clause => ({ rules, isWhole: true })

function immunity(list: string): Clause | undefined {
  const found = list.split(AND).map((item) => {
    const hazard = HAZARDS.find(({ name }) => name.test(item))
    return { to: hazard?.to, isQualified: hazard?.name.exec(item)?.[1] !== undefined }
  })
  const effects = found.flatMap(({ to }) => (to ? { op: 'immune', to } : []))
  // In "Fear and Pinning caused by daemons", the last words may be about both.
  if (effects.length === 0 || found.some(({ isQualified }) => isQualified)) return undefined
  return { rules: [{ on: 'always', do: effects }], isWhole: effects.length === found.length }
}

function testBonus(by: string, list: string): Clause | undefined {
  const keys = list.split(AND).map(characteristicCalled)
  return keys.every(Boolean)
    ? whole(modify('test', 'test', Number(by), `tests:${keys.join('|')}`))
    : undefined
}

/** Has no rules, and is read only if the stat block's bonuses are so already. */
function multiplied(times: string, list: string, creature: Creature): Clause | undefined {
  const plain = { ...creature, unnatural: {} }
  const isHeld = list
    .split(AND)
    .map(characteristicCalled)
    .every((key) => key && bonusFor(creature, key) === Number(times) * bonusFor(plain, key))
  return isHeld ? whole() : undefined
}

const harderToHit = (by: string): Clause =>
  whole(modify('attacked', 'test', /\d/.test(by) ? -Number(by) : '-agb'))

type Meaning = (slots: [string, string], creature: Creature) => Clause | undefined

/** Each meaning, with its English and its Russian wording. */
const WORDINGS: [Meaning, ...string[]][] = [
  [
    ([list]) => immunity(list),
    `${IT}(?:is )?immune to (.+)`,
    `${GAINS}(?:иммунитет к|иммунн?(?:ен|а) к|невосприимчива? к|не подвержена?) (.+)`,
  ],
  [
    ([by]) => whole(modify('initiative', 'initiative', Number(by))),
    `${GAINS}${BONUS} (?:to initiative|к инициативе)`,
  ],
  [
    ([by, list]) => testBonus(by, list),
    `${GAINS}${BONUS} (?:to|on) (?:all )?(.+) tests`,
    `${GAINS}${BONUS} (?:на (?:все )?(?:тесты|проверки)|к (?:тестам|проверкам)) (.+)`,
  ],
  [
    () => whole(modify('always', 'reactions', 1)),
    `${GAINS}(?:an? |one )?(?:extra|additional) reaction(?: (?:a|each|per) round)?`,
    `${GAINS}(?:доп\\.|дополнительн(?:ая|ую)) реакци[яю](?: в раунд)?`,
  ],
  [
    ([by]) => harderToHit(by),
    'attacks against (?:it|him|her) (?:are at|take|suffer) -(\\d{1,2}|agb)(?: to hit)?',
    'атак(?:ующим|ам) по не(?:му|й) -(\\d{1,2}|a\\.b) (?:к попаданию|на попадание)',
  ],
  [([times, list], creature) => multiplied(times, list, creature), '[x×х](\\d) (.+)'],
]

const PATTERNS = WORDINGS.flatMap(([mean, ...wordings]) =>
  wordings.map((wording) => ({ mean, pattern: new RegExp(`^${wording}$`) })),
)

function readClause(clause: string, creature: Creature): Clause | undefined {
  for (const { mean, pattern } of PATTERNS) {
    const [found, first = '', second = ''] = pattern.exec(clause) ?? []
    if (found) return mean([first, second], creature)
  }
  return undefined
}

/** Whether unread clauses may limit those before them. A far one would have to point back to do so. */
function mayNarrow(unread: string[]): boolean {
  return unread.some((clause, nth) => REFERS_BACK.test(clause) || (nth < 2 && RESTRICTS.test(clause)))
}

/** Plays the opening clauses that it can read, and prompts for the rest. Undefined if it can play none. */
export function readPlainText(
  text: string,
  creature: Creature,
): Pick<WrittenAbility, 'rules' | 'inProfile'> | undefined {
  if (text === '' || text.length > LONGEST_TEXT) return undefined
  const written = fold(text).replace(/[−–]/g, '-').replace(/\s+/g, ' ').trim()
  const clauses = written.split(/(?:;|(?<!доп)\.)(?: |$)/).filter(Boolean)
  const rules: Rule[] = []
  for (const [nth, each] of clauses.entries()) {
    const clause = readClause(each, creature)
    rules.push(...(clause?.rules ?? []))
    if (clause?.isWhole) continue
    if (rules.length === 0 || mayNarrow(clauses.slice(nth))) return undefined
    return { rules: [...rules, { on: 'first-turn', do: [{ op: 'prompt' }] }] }
  }
  return clauses.length > 0 ? { rules, inProfile: rules.length === 0 } : undefined
}
