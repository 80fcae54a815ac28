import { isKeyOf } from '../../../lists'
import { say } from '../../../locales/message'
import { TRAITS } from '../../../rules/wng/catalogue/weapon-traits'
import type { Trait, Weapon } from '../../../rules/wng/creature'
import { recogniseTrait } from '../../../rules/wng/names'
import type { Note } from '../../candidate'
import { splitOutsideBrackets, tidy } from './words'

/** Other ways in which stat blocks write the same traits. */
const RESPELLINGS: [RegExp, string][] = [
  [/\[/g, '('],
  [/\]/g, ')'],
  [/^inflicts\b/i, 'Inflict'],
  [/^rend\b/i, 'Rending'],
  [/\(poison\b/i, '(Poisoned'],
  [/\(pinning\b/i, '(Pinned'],
  [/(?<=\(\p{L}{1,20}), ?(?=\d)/u, ' '],
]

/** `Inflict (Bleeding, Poisoned 3)` is two traits. One that is not known stays as it was written. */
export function readTraits(written: string): Trait[] {
  if (written.length > 80) return [{ name: written }]
  const name = RESPELLINGS.reduce((text, [from, to]) => text.replace(from, to), written)
  const [, base, inner] = /^([^(]+)\((.+,.+)\)$/.exec(name) ?? []
  const traits = (inner?.split(',').map((each) => `${base}(${each.trim()})`) ?? [name]).map(recogniseTrait)
  return traits.length === 1 && traits[0]?.id ? traits : splitUp(traits, written)
}

/** The engine applies a trait once, so only the first condition takes effect. The full text is kept for display. */
function splitUp([first, ...others]: Trait[], written: string): Trait[] {
  return first?.condition && others.length > 0 ? [first, { name: written }] : [{ name: written }]
}

/** Reads `Brutal, Rapid Fire (2)`. */
export function readTraitList(weapon: string, text: string, note: Note): Trait[] {
  const traits = splitOutsideBrackets(tidy(text), '/,;|·').flatMap(readTraits)
  flagTraits({ name: weapon, traits }, note)
  return traits
}

export function flagTraits({ name: weapon, traits }: Pick<Weapon, 'name' | 'traits'>, note: Note): void {
  const unapplied = traits.filter(({ id, condition }) => !id || (id === 'inflict' && !condition))
  const names = unapplied.map(({ name }) => name).join(', ')
  if (unapplied.length > 0) note(say('import.not-applied', { weapon, traits: names }))
  for (const { id, name = '', rating, dice } of traits) {
    const unrated = isKeyOf(TRAITS, id) && TRAITS[id].rated && rating === undefined && !dice
    if (unrated) note(say('import.no-rating', { weapon, what: name }))
  }
}
