import { keysOf } from '../../../../lists'
import type { IdsOf } from '../../../../locales/message'
import { MESSAGES, LANGUAGES } from '../../../../locales/languages'
import { fold, wordsOf } from '../../../../text'
import type { Ability } from '../../../abilities/ability'
import type { Guess } from '../../../abilities/vocabulary'
import { memo } from '../../../memo'
import { seemsOfKind, WEAPON_KINDS } from '../../attack/weapon-kind'
import { isMelee, type Creature, type Weapon } from '../../creature'
import { kindsIn } from '../names/written-name'

// Guesses at whether a foe or a weapon is the one that a talent names in brackets. The GM's tick overrules them.

export type Foe = IdsOf<'d100-foe'>

/** For each kind of foe: how a talent names it, and the words that mark a creature as one. */
export const FOES: Record<Foe, { called: RegExp; marks: RegExp }> = {
  alien: {
    called: /alien|xeno|ксено|чуж/,
    marks:
      / (alien|xeno|ork|gretchin|squig|tyranid|genesteal|eldar|aeldari|drukhari|tau |kroot|vespid|necron|ксено|орк|гретчин|сквиг|тиранид|генокрад|эльдар|друкхари|тау |крут|некрон)/,
  },
  daemon: { called: /da?emon|демон/, marks: / (da?emon|демон)/ },
  heretic: {
    called: /heretic|chaos|traitor|ерети|хаос|предател/,
    marks: / (heretic|heretek|chaos|cult|traitor|renegade|ерет|хаос|культ|предател|ренегат)/,
  },
  ork: { called: /^(orks?|greenskins?|орк\p{L}*)$/u, marks: / (orks? |waaagh|mob rule|орк|вааа)/ },
  tyranid: { called: /tyranid|тиранид/, marks: / (tyranid|тиранид)/ },
}

/** What a creature is: its name, its faction and its traits, with a space on both sides of each word. */
const describe = memo(({ name, faction, traits }: Creature): string => {
  const words = wordsOf([name, faction, ...traits.map((trait) => trait.name ?? trait.id)].join(' '))
  return ` ${words.join(' ')} `
})

export function seemsFoe(creature: Creature, foe: Foe): boolean {
  return FOES[foe].marks.test(describe(creature))
}

/** Without a plural or case ending, so that "Orks" finds "Ork Boy". */
function stemOf(word: string): string {
  return word.replace(/(s|ы|и|ов|ам)$/, '')
}

export function isSubjectFoe(creature: Creature, subject = ''): boolean {
  return subject.split(/[,;/]| and | и /).some((part) => {
    const words = wordsOf(part)
    if (words.length === 0) return false
    if (words.every((word) => describe(creature).includes(` ${stemOf(word)}`))) return true
    if (/^(all|everyone|everything|все|всех|всем)$/.test(words.join(' '))) return true
    // "Chaos Space Marines" is narrower than heretics.
    const [only = ''] =
      words.filter((word) => word !== 'all' && word !== 'все').length === 1 ? words.slice(-1) : []
    return keysOf(FOES).some((foe) => FOES[foe].called.test(only) && seemsFoe(creature, foe))
  })
}

/** For a talent that is taken for melee or for shooting. */
export function isSubjectKind(weapon: Weapon, { key, subject = '' }: Ability): boolean | Guess {
  const { melee, ranged } = kindsIn(subject)
  if (weapon.class === 'psychic') return false
  if (!melee && !ranged) return { guess: true, about: `${key}/${isMelee(weapon) ? 'melee' : 'ranged'}` }
  return isMelee(weapon) ? melee : ranged
}

export function isSubjectWeapon(weapon: Weapon, subject = ''): boolean {
  const named = fold(subject)
  const names = [
    weapon.name,
    ...LANGUAGES.flatMap((language) => MESSAGES[language][`class.${weapon.class}`] ?? []),
  ].map(fold)
  return (
    named !== '' &&
    (names.some((name) => name.includes(stemOf(named)) || named.includes(name)) ||
      keysOf(WEAPON_KINDS).some((kind) => WEAPON_KINDS[kind].test(named) && seemsOfKind(weapon, kind)))
  )
}
