import { say } from '../../locales/message'
import { bracketsIn, tidy } from '../../punctuation'
import type { Weapon as D100Weapon } from '../../rules/d100/creature'
import type { Weapon as WngWeapon } from '../../rules/wng/creature'
import type { Note } from '../candidate'
import { readWeapons } from '../fields/d100/weapon-list'
import { DICE } from '../fields/d100/weapon-profile'
import { readAbilityEntries } from '../fields/wng/abilities'
import { isProfile, readProfile } from '../fields/wng/weapon-profile'
import { gunner, mountIn } from './d100'

// A printed vehicle has its weapons one to a line, among lines that give their mounts and choices.

interface WeaponLines<Weapon> {
  weapons: Weapon[]
  /** The lines that hold no weapon. */
  rest: string[]
}

export const BULLET = /^(?:[•●○◦■▪*] ?|- )/
const CHOICE = /choose|choice|one of the following|may (?:take|replace|be)|выбер|на выбор|одно из/i
/** Muster plays no arcs of fire. */
const ARC = /(?<=[(;,] ?)(?:[\p{L}/ ]{1,30} facings?|facing:? [\p{L}/ ]{1,30}) ?[;,] ?/iu

function weaponsIn<Weapon>(
  lines: string[],
  read: (line: string) => Weapon[],
  note: Note,
): WeaponLines<Weapon> {
  const found: WeaponLines<Weapon> = { weapons: [], rest: [] }
  for (const line of lines.map((each) => tidy(each).replace(BULLET, '')).filter(Boolean)) {
    const weapons = read(line)
    found.weapons.push(...weapons)
    if (weapons.length === 0) found.rest.push(line)
  }
  if (lines.some((line) => CHOICE.test(line))) note(say('import.vehicles.choice'))
  return found
}

export function d100WeaponsIn(lines: string[], note: Note): WeaponLines<D100Weapon> {
  /** From the last line such as `Turret weapon (choose one):`. */
  let above: D100Weapon['mount']
  const read = (line: string): D100Weapon[] => {
    if (!bracketsIn(line).brackets.some(({ inside }) => DICE.test(inside) && /[;,]/.test(inside))) {
      above = mountIn(line)
      return []
    }
    const [label = ''] = /^[^(:]{1,40}: /.exec(line) ?? []
    return readWeapons(line.slice(label.length).replace(ARC, ''), gunner(), note).map((weapon) => {
      const mount = mountIn(weapon.name) ?? mountIn(label) ?? above
      return mount ? { ...weapon, mount } : weapon
    })
  }
  return weaponsIn(lines, read, note)
}

export function wngWeaponsIn(lines: string[], note: Note): WeaponLines<WngWeapon> {
  const read = (line: string): WngWeapon[] => {
    const { brackets } = bracketsIn(line)
    const entries = brackets.every(({ inside }) => isProfile(inside))
      ? brackets.map(({ before, inside }) => ({
          name: before.replace(/^(?:[,;] ?)?(?:and |и )?|:$/g, ''),
          profile: inside,
        }))
      : []
    return (entries.length > 0 ? entries : readAbilityEntries(line)).flatMap(({ name, profile }) =>
      name && profile ? readProfile(name, profile, 0, note) : [],
    )
  }
  return weaponsIn(lines, read, note)
}
