import { isKeyOf, keysOf } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import { nameOfBonus } from '../../abilities/bonus'
import { memo } from '../../memo'
import { nameOfCondition } from '../afflict'
import type { KnownTrait } from '../attack/traits'
import { CREATURE } from '../bodies/creature'
import { MOB } from '../bodies/mob'
import { VEHICLE } from '../bodies/vehicle'
import type { Trait, Weapon } from '../creature'
import type { Catalogue } from '../game'
import type { Condition } from '../state'
import { CONDITIONS } from './conditions'
import { TRAITS } from './weapon-traits'

const TRAIT_ORDER = keysOf(TRAITS)

export const CATALOGUE: Catalogue = {
  conditions: CONDITIONS,
  // Cached, since every step of every attack reads it.
  traitsOf: memo(readTraits),
  unknownTraits: ({ traits }) => traits.filter(({ id }) => !isKeyOf(TRAITS, id)).map(traitName),
  describe,
  bodyOf: ({ mob, vehicle }) => (vehicle ? VEHICLE : mob ? MOB : CREATURE),
}

function readTraits({ traits }: Weapon): readonly KnownTrait[] {
  const known: KnownTrait[] = []
  for (const own of traits) {
    const { id } = own
    if (!isKeyOf(TRAITS, id) || known.some((other) => other.id === id)) continue
    known.push({ id, own, trait: TRAITS[id], name: traitName(own), x: own.rating ?? 1 })
  }
  return known.sort((a, b) => TRAIT_ORDER.indexOf(a.id) - TRAIT_ORDER.indexOf(b.id))
}

export function traitName({ id, name, rating, dice, condition }: Trait): Text {
  if (!isKeyOf(TRAITS, id)) return name ?? id ?? ''
  const inflicted = isKeyOf(CONDITIONS, condition) && say(`wng.condition.${condition}`)
  const what = say(`wng.trait.${id}`)
  if (inflicted)
    return say('status.rated', { what, rating: say('wng.inflicts', { what: inflicted, n: rating ?? 0 }) })
  const shown = dice ?? rating
  return shown === undefined ? what : say('status.rated', { what, rating: shown })
}

function sayPart(part: NonNullable<Condition['part']>, side: Condition['side']): Text {
  const what = say(`wng.part.${part}`)
  return side ? say('wng.sided-part', { what, side }) : what
}

export function describe(condition: Condition): Text {
  const { id, value, part, side, bonus, name } = condition
  if (!isKeyOf(CONDITIONS, id)) return bonus ? nameOfBonus(bonus) : id
  const what = say(`wng.condition.${id}`)
  if (name) return say('status.gains', { who: what, what: nameOfCondition(condition) })
  if (part) return say('status.gains', { who: what, what: sayPart(part, side) })
  return CONDITIONS[id].valued && value ? say('status.rated', { what, rating: value }) : what
}
