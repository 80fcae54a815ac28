import type { Amount } from '../../../../abilities/schema'
import { before, listOf, maybe, oneOf, phrase, table, words, type Phrase } from '../text/phrase'
import { amount, counted, negative, number } from './amounts'
import { modify, narrowed, standing, type Clause } from './meaning'
import { it, its, members } from './people'
import { question } from './questions'
import { attack, onRoll, onRolls, test, type NamedRoll } from './rolls'
import { trait } from './terms'
import { weaponKind } from './weapons'

// "Gains +2 dice to melee attacks", "its Defence is increased by 1", "suffers +1 DN".

const ANY_ATTACK: NamedRoll[] = [{ on: 'attack' }]

function onEach(rolls: NamedRoll[], what: string, by: Amount): Clause[] | undefined {
  // "+2 to damage rolls" could be damage or ED.
  if (rolls.some(({ isDamage }) => isDamage && ['test', 'dn', 'icons'].includes(what))) return undefined
  return rolls.flatMap(({ on, if: facts }) => standing({ on, if: facts }, modify(what, by)))
}

const poolUnit = table({ dice: 'test', 'dn [penalty]': 'dn', icon: 'icons' })
const attackUnit = table({ 'ed [damage]': 'ed', damage: 'damage' })
const printed = table({
  defence: 'defence',
  resilience: 'resilience',
  speed: 'speed',
  resolve: 'resolve',
  conviction: 'conviction',
  strength: 'strength',
})

const isPool = (stat: string): boolean => stat === 'resolve' || stat === 'conviction'

function toPrinted(stats: string[], by: Amount, facts: string[] = []): Clause[] | undefined {
  if (facts.length > 0 && stats.some(isPool)) return undefined
  return stats.map((stat): Clause => {
    if (isPool(stat))
      return { at: { on: 'test', if: [`tests:${stat}`] }, do: [modify('test', by)], isPrinted: true }
    const on = stat === 'defence' || stat === 'resilience' ? 'attacked' : 'always'
    return { at: { on, if: facts }, do: [modify(stat, by)], isPrinted: facts.length === 0 }
  })
}

const stats = phrase`${maybe(its)} ${listOf(printed)} [self]`((_, list) => list)
const againstAttacks = oneOf<string[]>(
  phrase`against ${attack}`((facts) => facts),
  table({ 'against blast attack': ['quality:blast'] }),
)

const weaponTrait = oneOf<Clause[]>(
  phrase`[trait] ${trait} ${maybe(number)} [trait]`((id, rating) =>
    standing('attack', { op: 'trait', trait: id, ...(rating && { rating }) }),
  ),
)

const gift = oneOf<Clause[]>(
  phrase`${counted(poolUnit)} ${onRolls}`(({ by, unit }, rolls) => onEach(rolls, unit, by)),
  phrase`${counted(attackUnit)} ${maybe(onRolls)}`(({ by, unit }, rolls = ANY_ATTACK) =>
    onEach(rolls, unit, by),
  ),
  phrase`${counted(words('dice'))} and ed ${onRolls}`(({ by }, rolls) =>
    rolls.every(({ on, isDamage }) => on === 'attack' && !isDamage)
      ? ['test', 'ed'].flatMap((what) => onEach(rolls, what, by) ?? [])
      : undefined,
  ),
  phrase`${counted(attackUnit)} to weapon damage`(({ by, unit }) => onEach(ANY_ATTACK, unit, by)),
  phrase`${amount} to damage ${weaponKind}`((by, facts) =>
    standing({ on: 'attack', if: facts }, modify('damage', by)),
  ),
  phrase`${oneOf<string>(poolUnit, attackUnit)} ${onRolls} equal to ${amount}`((unit, rolls, by) =>
    onEach(rolls, unit, by),
  ),
  phrase`${counted(poolUnit)} [to [this|its] (roll|pool)]`(({ by, unit }) =>
    standing('roll', modify(unit, by)),
  ),
  phrase`${amount} [to] ${stats} ${maybe(againstAttacks)}`((by, list, facts) => toPrinted(list, by, facts)),
  phrase`${amount} ${onRolls}`((by, rolls) => onEach(rolls, 'test', by)),
  phrase`ap - ${number}`((by) => standing('attack', modify('ap', by))),
  phrase`${weaponTrait} ${maybe(onRoll)}`((clauses, roll = { on: 'attack' }) =>
    roll.on === 'attack' ? forAttacks(clauses, roll.if ?? []) : undefined,
  ),
)

/** "+2 damage and +1 ED to melee attacks": what only the last of a list names may be meant for all of it. */
const gifts = phrase`${listOf(gift)}`((list) => {
  const last = list.at(-1)?.[0]?.at
  const isOpen = ({ at }: Clause): boolean => at?.on === 'roll' || (at?.on === last?.on && !at?.if?.length)
  return last?.if?.length && list.slice(0, -1).flat().some(isOpen) ? undefined : list.flat()
})

function forAttacks(clauses: Clause[], facts: string[]): Clause[] | undefined {
  if (clauses.some(({ at }) => at?.on !== 'attack' && at?.on !== 'roll')) return undefined
  return clauses.map((clause) => ({ ...clause, at: narrowed({ ...clause.at, on: 'attack' }, ...facts) }))
}

const signed: Phrase<(by: Amount) => Amount | undefined> = table({
  increase: (by: Amount) => by,
  reduce: negative,
})

/** "Increases its Speed by 2" or "its Speed is increased by 2". */
function changed<What>(what: Phrase<What>): Phrase<{ what: What; by: Amount }> {
  const size = phrase`(by|on) [equal to] ${amount} [step]`((by) => by)
  const mean = (
    sign: (by: Amount) => Amount | undefined,
    value: What,
    n: Amount,
  ): { what: What; by: Amount } | undefined => {
    const by = sign(n)
    return by === undefined ? undefined : { what: value, by }
  }
  return oneOf(
    phrase`${signed} ${what} ${size}`(mean),
    phrase`${what} [is] [both] ${signed} ${size}`((value, sign, n) => mean(sign, value, n)),
  )
}

const whose = oneOf<NamedRoll[]>(
  phrase`${attack}`((facts) => [{ on: 'attack', if: facts }]),
  phrase`${test}`((facts) => [{ on: 'test', if: facts }]),
)
const dnOf =
  phrase`dn [on|for] ${whose} ${maybe(phrase`make ${before(words('within'))} ${question}`((_, fact) => fact))}`(
    (rolls, fact) => (fact ? rolls.map((roll) => narrowed(roll, fact)) : rolls),
  )
const apOf = oneOf<string[]>(
  phrase`[its] [weapon|attack] ap`(() => []),
  phrase`ap ${attack}`((facts) => facts),
  phrase`ap ${weaponKind}`((facts) => facts),
)

/** "Has 3 Defence" and "deals 5 damage" give a whole number, unless a word that the grammar drops says otherwise. */
const notTotal: Phrase<true> = (input, at) => {
  const isTotal = /^(\d|ap$)/.test(input.words[at]?.is ?? '')
  const around = input.text.slice(input.words[at - 1]?.to, input.words[at + 1]?.from)
  return isTotal && !/extra|additional|bonus|дополнительн|бонусн/i.test(around)
    ? []
    : [{ value: true, end: at }]
}

/** Dice or DN that it inflicts are someone else's. */
const isHarmful = ({ at, do: effects }: Clause): boolean =>
  at?.on === 'attack' && effects.every(({ what }) => !['test', 'dn', 'icons'].includes(String(what)))

const gaining = oneOf<Clause[]>(
  phrase`gain ${gifts}`((clauses) => clauses),
  phrase`has ${notTotal} ${gifts}`((_, clauses) => clauses),
  phrase`inflict ${notTotal} ${gifts}`((_, clauses) => (clauses.every(isHarmful) ? clauses : undefined)),
)

export const bonus = oneOf<Clause[]>(
  gaining,
  phrase`gain ${counted(poolUnit)} ${onRolls} , this increase by [+] ${number} per 10 ${members}`(
    ({ by, unit }, rolls, more) => onEach(rolls, unit, `${by}+${more === 1 ? '' : `${more}*`}tens`),
  ),
  phrase`${before(words('+'))} ${gifts}`((_, clauses) => clauses),
  phrase`${attack} ${gaining}`((facts, clauses) => forAttacks(clauses, facts)),
  phrase`(suffer|take|gain) [penalty] ${counted(words('dn [penalty]'))} ${onRolls}`(({ by }, rolls) =>
    onEach(rolls, 'dn', by),
  ),
  phrase`gain ${amount} to ${dnOf}`((by, rolls) => onEach(rolls, 'dn', by)),
  phrase`${changed(dnOf)}`(({ what, by }) => onEach(what, 'dn', by)),
  phrase`${changed(stats)} ${maybe(againstAttacks)}`(({ what, by }, facts) => toPrinted(what, by, facts)),
  // AP is printed below zero, so to reduce it may mean either way.
  phrase`${changed(apOf)}`(({ what, by }) =>
    String(by).startsWith('-') ? undefined : standing({ on: 'attack', if: what }, modify('ap', by)),
  ),
  phrase`${changed(words('[its] [attack] damage'))} ${maybe(words('ed'))}`(({ by }, isEd) =>
    standing('attack', modify(isEd ? 'ed' : 'damage', by)),
  ),
  phrase`${changed(phrase`[base] damage ${attack}`((facts) => facts))}`(({ what, by }) =>
    standing({ on: 'attack', if: what }, modify('damage', by)),
  ),
  phrase`${changed(words('[both] (ed and ap|ap and ed)'))}`(({ by }) =>
    standing('attack', modify('ed', by), modify('ap', by)),
  ),
  phrase`${attack} [make] against ${it} suffer ${counted(words('dn [penalty]'))}`((facts, _, { by }) =>
    standing({ on: 'attacked', if: facts }, modify('defence', by)),
  ),
  phrase`all six shifted [on attack] gain [+] ${number} ed [to damage] [,] instead [+] 1 [ed]`((ed) =>
    standing('attack', modify('ed-per-shift', ed - 1)),
  ),
  phrase`${words('critical [inflict] is increase|increase effect [this] critical')} as (if|though) ${oneOf<Amount>(
    phrase`${it} has spend ${amount} glory`((_, by) => by),
    phrase`${amount} glory has been spend`((by) => by),
    phrase`glory has been spend equal to ${amount}`((by) => by),
  )}`((_, by) => standing('attack', modify('critical', by))),
)
