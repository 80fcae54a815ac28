import {
  ACTIONS,
  AT_IT,
  BY_SUBJECT,
  ENGAGES,
  GROUP,
  NOT_OWN,
  OWN,
  OWN_ACTION,
  OWN_MOVE,
  OWN_TEST,
  OWNER,
  POISONED,
  ROLLS,
  type Cue,
} from './cue-words'
import type { Frame, Moment } from './grammar/meaning'
import { aura, group, nearby, self } from './grammar/people'
import { condition, dread, tested } from './grammar/terms'
import type { Input } from './text/phrase'

// Finds the moment of a sentence that the grammar cannot read.

/** The words, with "self" wherever they name the threat. */
function plainly(input: Input, from: number): string {
  const said: string[] = []
  for (let next = from; next < input.words.length;) {
    const end = Math.max(0, ...self(input, next).map((match) => match.end))
    said.push(end ? 'self' : (input.words[next]?.is ?? ''))
    next = end || next + 1
  }
  return said.join(' ')
}

function firstCue(cues: Cue[], said: string): Moment | undefined {
  const [, on, ...facts] = cues.find(([cue]) => cue.test(said)) ?? []
  return on ? { on, if: facts } : undefined
}

function namedTests(input: Input, said: string): Moment | undefined {
  if (!ROLLS.test(said) || /\b(make|pass|on) dn\b|without make/.test(said)) return undefined
  const names = input.words.flatMap((_, at) =>
    [...tested(input, at), ...dread(input, at)].map(({ value }) => value),
  )
  return names.length > 0 ? { on: 'test', if: [`tests:${[...new Set(names)].join('|')}`] } : undefined
}

function namedImmunity(input: Input, said: string): Moment | undefined {
  const names = input.words.flatMap((_, at) => condition(input, at).map(({ value }) => value))
  const gained = names.filter((name) => name !== 'exhausted')
  return said.includes(' is immune to ') && gained.length > 0
    ? { on: 'condition', if: [`gains:${gained.join('|')}`] }
    : undefined
}

function groupIn(input: Input, from: number, said: string): Frame | undefined {
  if (OWNER.test(said)) return { for: 'allies' }
  if (POISONED.test(said)) return { for: 'foes', if: ['has:poisoned'] }
  const [, reach] = /^self .*\bif they is within (\d+) m self/.exec(said) ?? []
  if (reach) return { for: 'side', within: Number(reach) }
  const [found, ally, enemy, metres] = GROUP.exec(said) ?? []
  const loosely = found
    ? { for: ally ? 'allies' : enemy ? 'foes' : 'others', within: Number(metres) || undefined }
    : undefined
  const isSubjectLate = ['when', 'while', 'if'].includes(input.words[from]?.is ?? '')
  const subject = from + Number(isSubjectLate)
  const [, apart] = /^[^,]* (?:who start its turn|is) within (\d+) m/.exec(said) ?? []
  const [kin] = group(input, subject).filter(
    ({ value, end }) =>
      value.facts[0]?.startsWith('keyword:') && ['who', 'is'].includes(input.words[end]?.is ?? ''),
  )
  const [all] = group(input, from).filter(
    ({ value, end }) => value.facts[0]?.startsWith('keyword:') && input.words[end]?.is === 'gain',
  )
  return (
    nearby(input, subject).at(0)?.value ??
    (kin && apart ? aura(kin.value, Number(apart)) : (loosely ?? (all && aura(all.value, undefined))))
  )
}

/** The moment that the words from `from` on point to. With `isOpening`, only those before the first comma count. */
export function cueIn(input: Input, from: number, isOpening: boolean): Frame | undefined {
  const whole = plainly(input, from)
  const said = isOpening ? (whole.split(' , ', 1)[0] ?? '') : whole
  const atIt = firstCue(AT_IT, said)
  if (atIt) return { moments: [atIt] }
  if (ENGAGES.test(said)) return { moments: ['attack', 'attacked'].map((on) => ({ on, if: ['melee'] })) }
  const around = groupIn(input, from, said)
  if (!around && (!OWN.test(said) || NOT_OWN.test(said))) return undefined
  const moment = firstCue(BY_SUBJECT, said) ?? namedTests(input, said) ?? namedImmunity(input, said)
  return moment && { ...around, moments: [moment] }
}

/** The action that the sentence says the ability takes. */
export function actionIn(input: Input): Frame['cost'] {
  const said = plainly(input, 0)
  const [, action] = ACTIONS.find(([cue]) => cue.test(said)) ?? []
  return action ? { [action]: 1 } : undefined
}

/** The action that a button takes by its kind, where the sentence names none. */
export function actionOfKind(input: Input, kind: string): Frame['cost'] {
  const said = plainly(input, 0)
  if (/\b(free|ruin) action/.test(said)) return undefined
  if (kind === 'action' && OWN_TEST.test(said)) return { combat: 1 }
  return kind === 'reaction' && OWN_MOVE.test(said) ? { reflex: 1 } : undefined
}

/** "When it spends Ruin to…": that Ruin is paid elsewhere. */
export function isAboutSpending(input: Input): boolean {
  return /^when \S+ spend (1 )?ruin to\b/.test(plainly(input, 0))
}

export function isOwnAction(input: Input): boolean {
  return OWN_ACTION.test(plainly(input, 0))
}
