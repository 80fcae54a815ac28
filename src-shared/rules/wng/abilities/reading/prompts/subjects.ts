import type { Qualifiers } from '../grammar/meaning'
import { aura, group, nearby } from '../grammar/people'
import type { Input } from '../text/phrase'
import { metresIn } from './said'

// Whom an unread sentence is about, if not the threat alone.

/** "Enemies within 5 m", however the sentence goes on to describe them. */
const GROUP =
  /^(?:(?:when|while|if) )?(?:all |any )?(?:((?:\S+ ){0,4}?ally|attack target)|(enemy)|anyone|creature|psyker)\b[^,]*?\bwithin (\d+|contagion range)/

/** A follower helps its owner. */
const OWNER = /\bowner (may )?(gain|reroll)\b|\b(gain|grant|assist) .*\bowner\b/

const POISONED = /^(any )?creature (who (is|gain) )?poisoned /

/** "It and any of its brood within 5 m". */
const WITH_KIN =
  /^(?:(?:when|if|while) )?(?:\S+ )?self (?:, )?(?:and (?:all|any|ally)|or(?: another)?) (?!make|attack|fail)[^,]*?\bwithin (\d+) m/

/** "Toads of its brood within 5 m gain +1", whoever those are. */
const GAINERS =
  /^(?!self |it |they |if |when |while )(?![^,]*\benemy\b)[^,]*?\bwithin (\d+) m(?: \S+){0,3} gain \+/

export function groupIn(input: Input, said: string): Qualifiers | undefined {
  if (OWNER.test(said)) return { for: 'allies', within: metresIn(said), if: ['owner'] }
  if (POISONED.test(said)) return { for: 'foes', if: ['has:poisoned'] }
  if (/^(if|while) [^,]* is within \d+ m , (self|\S+ mob) gain/.test(said)) return {}
  if (said.startsWith('enemy on engagement range')) return { for: 'foes' }
  if (/^if creature is within \S+ range/.test(said)) return { for: 'others' }
  if (/^all [^,]* may use self /.test(said) && !metresIn(said)) return { for: 'side' }
  if (/^self may protect\b/.test(said)) return { for: 'side', within: metresIn(said) }
  const [, near] = /^(?!self|it |they )\S+ (?:may|cannot) [^,]* while within (\d+) m$/.exec(said) ?? []
  if (near) return { for: 'others', within: Number(near) }
  const [, reach] = /^self .*\bif they is within (\d+) m self/.exec(said) ?? []
  if (reach) return { for: 'side', within: Number(reach) }
  const [, shared] = WITH_KIN.exec(said) ?? []
  if (shared) return { for: 'side', within: Number(shared) }
  const [found, ally, enemy, metres] = GROUP.exec(said) ?? []
  const loosely = found
    ? {
        for: ally ? 'allies' : enemy ? 'foes' : 'others',
        within: Number(metres) || undefined,
      }
    : undefined
  const isSubjectLate = ['when', 'while', 'if'].includes(input.words[0]?.is ?? '')
  const subject = Number(isSubjectLate)
  const [, apart] = /^[^,]* (?:who start its turn|is) within (\d+) m/.exec(said) ?? []
  const [kin] = group(input, subject).filter(
    ({ value, end }) =>
      value.facts[0]?.startsWith('keyword:') && ['who', 'is'].includes(input.words[end]?.is ?? ''),
  )
  const [all] = group(input, 0).filter(
    ({ value, end }) =>
      value.facts[0]?.startsWith('keyword:') && input.words[end]?.is === 'gain' && !/^an? /i.test(input.text),
  )
  const [, helped] = GAINERS.exec(said) ?? []
  return (
    nearby(input, subject).at(0)?.value ??
    (kin && apart ? aura(kin.value, Number(apart)) : (loosely ?? (all && aura(all.value, undefined)))) ??
    (helped ? { for: 'side', within: Number(helped) } : undefined)
  )
}

/** Whom a sentence is about if it names a distance, and no group that can be read. */
export function vaguelyAround(said: string): Qualifiers {
  const within = /^(self|it|they) (?!and )/.test(said) ? undefined : metresIn(said)
  if (!within) return {}
  return { for: said.startsWith('enemy') ? 'foes' : said.includes('enemy') ? 'others' : 'side', within }
}

/** "An attack on it or on another within 5 m" is about those others too. */
export function sharedWith(said: string): Qualifiers {
  const [, metres] = /\bself or (?:another|any|creature)\b[^,]*?\bwithin (\d+) m/.exec(said) ?? []
  return metres ? { for: 'side', within: Number(metres) } : {}
}
