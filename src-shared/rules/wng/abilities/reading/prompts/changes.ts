import type { TriggerFacts } from '../grammar/meaning'
import { dread, tested } from '../grammar/terms'
import type { Input } from '../text/phrase'
import { plainly } from './said'

// Which rolls and numbers a sentence changes, whoever's they are and however long for.

/** Words that name a roll or a number without changing it. */
const MENTIONS = new RegExp(
  [
    /^(when|if|after) (?!this|attack)[^,]*\b(kill|inflict|roll|pass|hit|suffer|sprint|make successful)\b[^,]* ,/,
    /\b(make|pass|is) dn \d+ \S+ test|(?<!when )\b(make|roll|must \S+) (?!dice|\d )(\S+ ){1,2}test\b(?! ,)/,
    /(?<=defence against|targeted by) (\S+ )?attack/,
    /\bdn \d \+ tier \S+ test|\S+ test with dn \d \+ tier/,
    /\bstealth score|\b(breakneck|full) speed/,
    /\bmove (up to |on )?(half |twice )?(its |self )?speed/,
    /\bgain (\+ )?\S+ (to )?(personal )?ruin|\bheal \S+ (\+ \S+ )?wound|\+ \S+ per (six|icon)/,
    /\bequal to (self|its) \S+|\bfor (1 )?hour/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
)

const CHANGES =
  /\+|\b(gain|reroll|increase|reduce|lose|ignore|penalty|minimum|triple|substitute|pool|count as|(\d|with) dice|inflict|(fall back|sprint) as|has \d+ speed|ar|second resilience)\b/

const ATTACK =
  /(?<!interaction |against this |reflexive )\battack\b|\b(ed|ap|salvo|trait|weapon|strength|ballistic|all combat action)\b/
const MELEE = /\b(melee|weapon skill|strength)\b/
const RANGED = /\b(ranged|ballistic|salvo)\b/
const ANY_TEST = /\b(all|any|next|its) (its )?(skill )?test\b(?! make to)|\bskill rating|^if they make test\b/

const STRONGER_POWER = /\bpower level|\bpsychic power .*\b(ignore .* dn|psychic mastery \d)/

const OTHERS: [cue: RegExp, on: string][] = [
  [/(?<!target |full )\b(defence|resilience|toughness|ar)\b/, 'attacked'],
  [/\b(determination|toughness(?! test))\b/, 'determination'],
  // The lexicon takes "die" for a dice.
  [/, if (this|any those) (creature|enemy|target) (dice|is slain)/, 'slain'],
  [/\bspeed\b|\b(triple|twice) its movement|\b(fall back|sprint) (from \S+ )?as\b/, 'move'],
  [/\bshock is set\b/, 'damaged'],
]

/** These are not tested where a sentence only raises them, or are an attack's. */
const NO_TESTS = ['strength', 'toughness', 'initiative', 'weapon', 'ballistic']

function testsIn(input: Input, said: string): TriggerFacts[] {
  const names = input.words
    .flatMap((_, at) => [...tested(input, at), ...dread(input, at)].map(({ value }) => value))
    .filter((name) => !NO_TESTS.includes(name) && said.includes(name))
  const isRolled = /\b(test|resolve|conviction)\b/.test(said)
  const all = [...(isRolled ? names : []), ...(/\binteraction test/.test(said) ? ['interaction'] : [])]
  return all.length > 0 ? [{ on: 'test', if: [`tests:${[...new Set(all)].join('|')}`] }] : []
}

function reachIn(said: string): string[] {
  const [isMelee, isRanged] = [MELEE.test(said), RANGED.test(said)]
  return isMelee === isRanged || said.includes('or interaction') ? [] : [isMelee ? 'melee' : 'ranged']
}

/** Cards on which the same numbers count. */
export const SAME_CARD: Record<string, string[]> = {
  // A sentence about being attacked speaks of the attacker's roll.
  attack: ['hit', 'wounds', 'test', 'complication', 'attacked', 'struck'],
  test: ['attack', 'hit', 'complication', 'test-failed', 'warp'],
  attacked: ['struck', 'warp', 'hit'],
  determination: ['hit'],
  move: ['sprint'],
}

/** The cards on which the sentence's changes count. */
export function changesIn(input: Input): TriggerFacts[] {
  const said = plainly(input).replace(MENTIONS, '')
  if (STRONGER_POWER.test(said)) return [{ on: 'test', if: ['tests:psychic'] }]
  if (!CHANGES.test(said) || said.includes('included')) return []
  const attacks = ATTACK.test(said) ? [{ on: 'attack', if: reachIn(said) }] : []
  return [
    ...(ANY_TEST.test(said) ? [{ on: 'test' }] : [...attacks, ...testsIn(input, said)]),
    ...OTHERS.flatMap(([cue, on]) => (cue.test(said) ? { on } : [])),
  ]
}
