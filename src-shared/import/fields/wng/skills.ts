import { SKILLS, type Creature } from '../../../rules/wng/creature'
import { isBlank } from '../values'
import { skillNamed, tidy } from './words'

const DEFAULT =
  /^(default( pool)?|(all )?others?( skills)?|все остальные|по умолчанию|базов\S*|остальные|прочие|стандарт\S*)$/i
const PASSIVE = /^(passive( awareness)?|пассивн\S*( внимани\S*)?|пасс\.?)$/i

export function isPoolName(name: string): boolean {
  return skillNamed(name) !== undefined || DEFAULT.test(tidy(name))
}

/** Reads `Default 4, Awareness 5 (Passive 3), …` into the creature. Returns Passive Awareness and the unread parts. */
export function readSkills(creature: Creature, text: string): { passive?: number; unread: string[] } {
  const unread: string[] = []
  let passive: number | undefined
  // Commas are often missing, so also split after a number.
  for (const part of tidy(text).split(/[,;()]|(?<=\d)\.? (?=\p{L})/u)) {
    const pair = part.trim().replace(/\.$/, '')
    const [, written = '', pool] = /^(\D{1,40})(\d{1,2})$/.exec(pair) ?? []
    const name = written.replace(/[ :-]{1,3}$/, '')
    // `Stealth +2` is a rating or a bonus, not a pool.
    const skill = name.endsWith('+') ? undefined : skillNamed(name)
    if (skill) creature.skills[skill] = Number(pool) - creature.attributes[SKILLS[skill]]
    else if (DEFAULT.test(name)) creature.defaultPool = Number(pool)
    else if (PASSIVE.test(name)) passive = Number(pool)
    else if (!isBlank(pair)) unread.push(pair)
  }
  return { passive, unread }
}
