import type { Frame } from '../grammar/meaning'

// What a prompted ability takes, and how often it may be used.

const ACTIONS: [RegExp, string][] = [
  [/\b(as|with|use) simple action/, 'simple'],
  [/\b(as|take|with) full (round )?action/, 'full-round'],
  [/\b(as (combat )?|with combat |use (its )?)action\b(?! (ruin|above))/, 'combat'],
  [/\b(as|use (its|this)) (reflexive (action|reaction)|reaction)/, 'reflex'],
]

const NO_ACTION = /\b(free|ruin) action|\binstead make move|^on self turn|\b(any|to)$/
/** An attack or a power takes its action on its own card. */
const PAID_ELSEWHERE =
  /\b(make|activate|use|know)\b.*\b(attack|interaction|charge|ballistic|psychic|psyniscience|smite|power)\b|\bmulti (action|attack)|interaction attack|\d ed \/|\bmay charge as\b/
/** A reaction is something that the threat does, where a mere consequence takes no action. */
const DEED = /\bmay\b|\bspend \d|^self make\b|\bto deny witch/

/** The action that the sentence says the ability takes. */
export function actionIn(said: string): Frame['cost'] {
  // It changes what a manoeuvre takes, and that is paid on the manoeuvre's card.
  if (/\bmay charge as\b/.test(said)) return undefined
  const [, action] = ACTIONS.find(([cue]) => cue.test(said)) ?? []
  return action ? { [action]: 1 } : undefined
}

/** The action that an ability takes by its kind, where the sentence names none. */
export function actionOfKind(said: string, kind: string | undefined): Frame['cost'] {
  if (!said || NO_ACTION.test(said)) return undefined
  if (kind === 'action') return PAID_ELSEWHERE.test(said) ? undefined : { combat: 1 }
  return kind === 'reaction' && DEED.test(said) ? { reflex: 1 } : undefined
}

const PERIODS: Record<string, string> = { combat: 'fight', encounter: 'fight', day: 'session' }

/** A limit on the ability itself, such as "It can do this twice per round". */
export function limitIn(said: string): Frame['limit'] {
  const [, times, count, per] =
    /\b(?:used?|activated?|do this|do so)\b.* (once|twice|(\d) time) (?:per |all )?(turn|round|fight|combat|encounter|day|session)$/.exec(
      said,
    ) ?? []
  return per ? { uses: times === 'twice' ? 2 : Number(count ?? 1), per: PERIODS[per] ?? per } : undefined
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
