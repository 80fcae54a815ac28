import { ownAt } from '../../../../../lists'
import type { Amount, Rule } from '../../../../abilities/schema'
import type { Qualifiers } from '../grammar/meaning'

// What a prompted ability takes, and how often it may be used.

const ACTIONS: [RegExp, string][] = [
  [/\b(as|with|use) simple action/, 'simple'],
  [/^instead make move\b/, 'movement'],
  [/\b(as|take|with) full (round )?action/, 'full-round'],
  [/\b(as (combat )?|with combat |use (its )?)action\b(?! (ruin|above))/, 'combat'],
  [/\b(as|use (its|this)) (reflexive (action|reaction)|reaction)/, 'reflex'],
]

const CHEAPER_CHARGE = /\bmay charge as (?!reflexive)/
const NO_ACTION = /\b(free|ruin) action|^on self turn|\b(any|to)$/
/** An attack or a power takes its action on its own card. */
const PAID_ELSEWHERE =
  /\b(make|activate|use|know)\b.*\b(attack|interaction|charge|psychic|psyniscience|smite|power)\b|\bmulti (action|attack)|interaction attack/
/** A reaction is something that the threat does, where a mere consequence takes no action. */
const CHOSEN_ACT = /\bmay\b|\bspend \d|^self make\b|\bto deny witch/

/** The action that the sentence says the ability takes. */
export function actionIn(said: string): Qualifiers['cost'] {
  // It changes what a manoeuvre takes, and that is paid on the manoeuvre's card.
  if (CHEAPER_CHARGE.test(said)) return undefined
  const [, action] = ACTIONS.find(([cue]) => cue.test(said)) ?? []
  return action ? { [action]: 1 } : undefined
}

/** The action that an ability takes by its kind, where the sentence names none. */
export function actionOfKind(said: string, kind: string | undefined): Qualifiers['cost'] {
  if (!said || NO_ACTION.test(said) || CHEAPER_CHARGE.test(said)) return undefined
  if (kind === 'action') return PAID_ELSEWHERE.test(said) ? { rolled: 1 } : { combat: 1 }
  return kind === 'reaction' && CHOSEN_ACT.test(said) ? { reflex: 1 } : undefined
}

/** What the sentence says may be spent, other than Ruin, which the stat block stores. */
export function priceIn(said: string): Qualifiers['cost'] {
  const [, n, pool] = /\b(?:may|must|by|so ,) spend(?:ing)? (\d) (faith|glory|wrath)\b/.exec(said) ?? []
  const [, shock] = /\bmay suffer (\d) shock to\b/.exec(said) ?? []
  return pool ? { [pool]: Number(n) } : shock ? { shock: Number(shock) } : undefined
}

const ROLL = /^(?:spend 1 (ruin) to )?roll (\d+)d6\b/
const OTHER_ROLL = /\b(only|unless|plus|on \d or higher)\b|\d+d6.*\b\d+d6/

/** The pool and the price that a Determination line opens with, as far as the rest of it leaves them alone. */
export function statedRoll(sentences: string[]): Rule[] {
  const [, cost = 'free', dice] = sentences.map((said) => ROLL.exec(said)).find(Boolean) ?? []
  const rolled = (values: object): Rule[] => [
    { on: 'determination', do: [{ op: 'determination', ...values }] },
  ]
  if (dice && !OTHER_ROLL.test(sentences.join(' '))) return rolled({ dice: Number(dice), cost })
  return /^spend 1 ruin .*to roll/.test(sentences[0] ?? '') ? rolled({ cost: 'ruin' }) : []
}

const PERIODS: Record<string, string> = {
  combat: 'fight',
  encounter: 'fight',
  hour: 'fight',
  regroup: 'fight',
  day: 'session',
  respite: 'session',
}
const PER = '(?<per>turn|round|fight|combat|encounter|day|session)'

/** Ways to limit the ability itself. With no `uses`, it is once. */
const LIMITS = [
  `\\b(used?|activated?|do this|do so)\\b.* (?<uses>once|twice|\\S+(?= time))( time)? (per |all )?${PER}$`,
  `\\buse this \\S+ (up to )?(?<uses>once|twice|\\S+(?= time))( time)? per ${PER}`,
  `\\buse this .*\\btime (all|per) ${PER} equal to (its )?(?<uses>tier|rank)$`,
  `^all ${PER} , self may`,
  `^self may [^,]* once all ${PER}`,
  '\\bcannot (be )?(used?|do so) (\\S+ ){0,2}again until .*\\b(?<per>hour|regroup|respite)',
  '^first time self is slain',
].map((source) => new RegExp(source))

const USES: Record<string, Amount> = { once: 1, twice: 2, tier: 'tier', rank: 'rank' }

/** A limit on the ability itself, such as "It can do this twice per round". */
export function limitIn(said: string): Qualifiers['limit'] {
  const found = LIMITS.find((limit) => limit.test(said))?.exec(said)
  const { uses = 'once', per = 'fight' } = found?.groups ?? {}
  const count = ownAt(USES, uses) ?? Number(uses)
  return found && count ? { uses: count, per: PERIODS[per] ?? per } : undefined
}

/** The GM chooses how much Ruin to spend, so no tick can pay it. */
export function hasOpenPrice(said: string): boolean {
  return /\bspend (any (amount |number )?|1 or more |up to \S+ |\d (to )?\d |x )ruin|\bper ruin (\S+ ){0,3}spend/.test(
    said,
  )
}

/** "When it spends Ruin to…": that Ruin is paid elsewhere. */
export function isAboutSpending(said: string): boolean {
  return /^when \S+ spend (1 )?ruin to\b/.test(said)
}
