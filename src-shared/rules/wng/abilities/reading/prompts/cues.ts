import { AT_IT, BY_SUBJECT, NEXT_PART, NOT_OWN, OWN, ROLLS, type Cue } from './cue-words'
import { againstWhom, narrowedBy } from './narrowing'
import { partOf, plainly } from './said'
import { groupIn, sharedWith } from './subjects'
import type { Qualifiers, TriggerFacts } from '../grammar/meaning'
import { condition, dread, tested } from '../grammar/terms'
import type { Input } from '../text/phrase'
import { spelt } from '../text/sentences'

// Finds the moment of a sentence that the grammar cannot read.

function firstCue(cues: Cue[], said: string): TriggerFacts | undefined {
  const [, on, ...facts] = cues.find(([cue]) => cue.test(said)) ?? []
  return on ? { on, if: facts } : undefined
}

function namedTests(input: Input, said: string): TriggerFacts | undefined {
  if (!ROLLS.test(said) || /\b(make|pass|on) dn\b|without make/.test(said)) return undefined
  if (/\bfor any test/.test(said)) return { on: 'test' }
  const names = input.words.flatMap((_, at) =>
    [...tested(input, at), ...dread(input, at)].map(({ value }) => value),
  )
  return names.length > 0 ? { on: 'test', if: [`tests:${[...new Set(names)].join('|')}`] } : undefined
}

function namedImmunity(input: Input, said: string): TriggerFacts | undefined {
  const names = input.words.flatMap((_, at) => condition(input, at).map(({ value }) => value))
  const gained = names.filter((name) => name !== 'exhausted')
  return /\b(is immune to|cannot suffer|not suffer) /.test(said) && gained.length > 0
    ? { on: 'condition', if: [`gains:${gained.join('|')}`] }
    : undefined
}

function ownCues(part: Input, said: string): TriggerFacts[] {
  const cue = firstCue(BY_SUBJECT, said)
  // "Resolve tests and attacks" are two kinds of roll.
  const isOneOfTwo =
    cue?.on === 'attack'
      ? !isConditional(said)
      : /\btest\b.* or |\bor make \S+ test/.test(said) && cue?.on === 'test'
  const tests = !cue || isOneOfTwo ? namedTests(part, said) : undefined
  const isAttack = tests?.if?.some((fact) => /weapon|ballistic/.test(fact))
  return [cue, cue && isAttack ? undefined : tests, namedImmunity(part, said)].filter((each) => !!each)
}

interface Cued {
  frames: Qualifiers[]
  /** Whom the words are about: a group, or with no `for` the threat. */
  subject: Qualifiers | undefined
}

/** `subject` is whom the sentence was about so far. Without one, the words must name theirs. */
function cuesOfPart(part: Input, subject: Qualifiers | undefined): Cued {
  const said = plainly(part)
  const around = groupIn(part, said) ?? subject ?? (OWN.test(said) ? {} : undefined)
  const at = (frame: Qualifiers, moments: TriggerFacts[]): Cued => ({
    frames: moments.map((moment) => ({ ...frame, moments: [againstWhom(narrowedBy(moment, said), part)] })),
    subject: around,
  })
  const atIt = firstCue(AT_IT, said)
  if (atIt) return at(sharedWith(said), [atIt])
  if (subject && /^all interaction/.test(said))
    return at({ for: 'foes' }, [{ on: 'test', if: ['tests:interaction'] }])
  if (!around || (!around.for && NOT_OWN.test(said))) return at({}, [])
  const found = at(around, ownCues(part, said))
  return around.for === 'others' && /including itself|^anyone who make/.test(said)
    ? { ...found, frames: found.frames.flatMap((frame) => [frame, { moments: frame.moments }]) }
    : found
}

export const isConditional = (said: string): boolean => /^(when|if|after|on (start|end)) /.test(said)

/** The things that a sentence says, joined by "and". */
function partsOf(input: Input): Input[] {
  const starts = input.words.flatMap(({ is }, at) =>
    is === 'and' && NEXT_PART.test(spelt(input.words.slice(at + 1, at + 6))) ? at + 1 : [],
  )
  return [0, ...starts].map((from, nth) => partOf(input, from, starts[nth] && starts[nth] - 1))
}

/** The moment that a sentence's opening, up to its first comma, points to. */
export function cuesInOpening(input: Input): Qualifiers[] {
  const comma = input.words.findIndex(({ is }) => is === ',')
  return cuesOfPart(partOf(input, 0, comma < 0 ? undefined : comma), undefined).frames
}

/** The moments of all that a sentence says. `earlier` is the group that "within range" refers back to. */
export function cuesIn(input: Input, earlier?: Qualifiers): Qualifiers[] {
  const said = plainly(input)
  const given = /^[^,]* within range (cannot|may|gain|roll)/.test(said) ? earlier : undefined
  const [opening = input, ...later] = partsOf(input)
  const first = cuesOfPart(opening, given)
  const frames = [...first.frames]
  // What follows "at the start of its turn" happens then, whatever it is about.
  if (frames.some((frame) => /^(turn|round|slain|kills)/.test(triggerOf(frame) ?? ''))) return frames
  let { subject } = first
  for (const part of subject ? later : []) {
    const found = cuesOfPart(part, subject)
    subject = found.subject
    // More words about the same attack add no moment.
    const isNew = (frame: Qualifiers): boolean =>
      triggerOf(frame) !== 'attack' || frames.every((each) => triggerOf(each) !== 'attack')
    frames.push(...found.frames.filter(isNew))
  }
  return frames.length > 0 ? frames : cuesOfPart(input, given).frames
}

export const triggerOf = (frame: Qualifiers): string | undefined => frame.moments?.[0]?.on
