import { narrowed, type TriggerFacts } from '../grammar/meaning'
import type { Input } from '../text/phrase'
import { stem } from '../text/words'

const ATTACKS = ['attack', 'hit', 'wounds', 'kills']

/** Words that keep a prompt off the cards that it has nothing to do with. */
const NARROWERS: [cue: RegExp, at: string[], ...facts: string[]][] = [
  [/^(?!.*\b(ranged|fire|interaction)\b).*\bmelee\b/, [...ATTACKS, 'attacked', 'struck'], 'melee'],
  [/^(?!.*\b(melee|interaction)\b).*\branged attack/, ['attack', 'attacked'], 'ranged'],
  [/^(?!.* or ).*\bwhen \S+ charge\b|\bwhen charge\b(?!.* and )/, ['attack'], 'mode:charge'],
  [/^(when|if) [^,]*\baim\b/, ['attack'], 'aimed'],
  [/^(?!.* except ).*\bcalled shot/, ['attack'], 'called'],
  [/^(?!.* not make ).*\b(surprise|sneak) attack/, ['attack'], 'sneak'],
  [/^(?!.* and ).*\b(ranged attack|fire)\b.* on (engagement range|close combat)/, ['attack'], 'engaged'],
  [/\battack against mob\b/, ATTACKS, 'other-group'],
  [/^(?!.* resolve ).*\bpenalty for being wounded/, ['test'], 'wounded'],
  [/\bon first round\b/, ['attack', 'attacked', 'test'], 'first-round'],
  [/\b(as part|on|from) ambush\b/, ATTACKS, 'first-round'],
  [/psychic (mastery|power)/, ['wrath'], 'tests:psychic'],
  [
    /^(?!.*\b(interaction|any test|psychic|use \S+ action)\b).*(\bhit\b|critical (against|on \S+ attack)|part attack|struck by|\btarget (may )?(suffer|increase)|attack\b.*\binflict|^on critical)/,
    ['wrath'],
    'attacking',
    'passed',
  ],
  [/, its attack gain/, ['wrath'], 'attacking', 'passed'],
]

export function narrowedBy(moment: TriggerFacts, said: string): TriggerFacts {
  const fitting = NARROWERS.filter(([cue, at]) => at.includes(moment.on) && cue.test(said))
  return narrowed(moment, ...fitting.flatMap(([, , ...facts]) => facts))
}

const KEYWORDS =
  /\bagainst (?:an? |any creature with the )?([A-Z]{3,}s?(?:(?:,| and| or) [A-Z]{3,}s?)*)(?! [A-Z])\b/

/** "Attacks against WITCHES and GHOULS" are only those on a target with either keyword. */
export function againstWhom(moment: TriggerFacts, { text }: Input): TriggerFacts {
  const [, listed] = (moment.on === 'attack' && KEYWORDS.exec(text)) || []
  const keywords = listed?.match(/[A-Z]{3,}/g)?.map((each) => stem(each.toLowerCase()).toUpperCase())
  return keywords ? narrowed(moment, `other-keyword:${keywords.join('|')}`) : moment
}
