import { lineIn, type JsonObject } from '../../../files/json'
import { say } from '../../../locales/message'
import type { Creature, Weapon } from '../../../rules/d100/creature'
import type { Note } from '../../candidate'
import { isBlank, readFormula } from '../../fields/values'
import { readDamageType, readRate } from '../../fields/d100/weapon-values'
import { BARE_HAND, classOf, weaponFrom } from '../../fields/d100/weapon'

/** A row has no weapon class, so the class is inferred from its rate of fire, clip, range and name. */
export function readWeapon(row: JsonObject, id: string, wielder: Creature, note: Note): Weapon {
  // A quantity, as in `(5) Grenades`, stays part of the name.
  const name = lineIn(row.name)
  const written = lineIn(row.damage)
  const [mark = '', letter] = /(?:(?<=\d)| )\(?(\p{L}{1,9})\)?$/u.exec(written) ?? []
  const type = readDamageType(letter)
  if (!type && !BARE_HAND.test(name) && readFormula(written.replace(/\+ ?SB?$/i, '')))
    note(say('import.no-damage-type', { weapon: name }))
  const isThrown = /SB/i.test(lineIn(row.range)) || /grenade(?! launcher)|bomb/i.test(name)
  const isGun = readRate(row.rof) !== null || !isBlank(row.clip)
  const isHeavy =
    /heavy|cannon|missile|multi-?(?:las|melta)/i.test(name) && classOf('ranged', name) === 'ranged'
  return weaponFrom(
    {
      name,
      class: isThrown ? 'thrown' : !isGun ? 'melee' : isHeavy ? 'heavy' : classOf('ranged', name),
      damage: type ? written.slice(0, -mark.length) : written,
      type: type ?? 'impact',
      penetration: row.pen,
      range: row.range,
      rof: row.rof,
      clip: row.clip,
      reload: row.reload,
      qualities: row.qualities,
      prose: [],
      labels: { penetration: 'pen' },
      strength: 'included',
    },
    id,
    wielder,
    note,
  )
}
