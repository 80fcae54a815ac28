import { isKeyOf, keysOf, tableOf } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import { memo } from '../../memo'
import { bind, nameOf } from '../abilities/names/bind'
import { RULE, type WeaponQuality } from '../attack/quality'
import { CREATURE } from '../bodies/creature'
import { HORDE } from '../bodies/horde'
import { VEHICLE } from '../bodies/vehicle'
import type { ConditionEntry } from '../conditions/entry'
import type { Feature, Weapon } from '../creature'
import type { Catalogue, NamedEntry } from '../game'
import { isFitted } from '../gear/carried'
import { fit } from '../gear/fit'
import type { Options } from '../options'
import { foresightOf } from '../psychic/foresight'
import { settleCharacteristics } from '../wounds/characteristic-damage'
import { applyEffects } from '../wounds/critical-effects'
import { CONDITIONS } from './conditions'
import { HAZARDS } from './hazards'
import { HORDE_TRAITS } from './horde-traits'
import { INJURIES } from './injuries'
import { QUALITIES } from './qualities'

const ENTRIES = new Map([
  ...keysOf(CONDITIONS).map((id) => known(id, CONDITIONS[id], say(`condition.${id}`))),
  ...keysOf(INJURIES).map((id) => known(id, INJURIES[id], say(`injury.${id}`))),
  ...keysOf(HAZARDS).map((id) => known(id, HAZARDS[id], say(`hazard.${id}`))),
  ...keysOf(HORDE_TRAITS).map((id) => known(id, HORDE_TRAITS[id], say(`horde-trait.${id}`))),
])

export const CATALOGUE: Catalogue = {
  conditions: CONDITIONS,
  injuries: INJURIES,
  hazards: HAZARDS,
  hordeTraits: HORDE_TRAITS,
  entries: ENTRIES,
  // Cached, since every step of every attack reads them.
  qualitiesOf: tableOf(['first', 'second'] as const, (family) =>
    memo((weapon: Weapon) => [
      ...(isFitted(weapon) ? weapon.fitted.pieces : []),
      ...readQualities(weapon, family),
    ]),
  ),
  fit,
  isKnownQuality,
  featureName,
  foresightOf,
  bodyOf: ({ creature, state }) => (creature.vehicle ? VEHICLE : state.horde ? HORDE : CREATURE),
  applyEffects,
}

function known(id: string, entry: ConditionEntry, name: Text): [string | undefined, NamedEntry] {
  // An entry that alters a characteristic may bring it to 0 or back, so recheck when it begins or ends.
  return [
    id,
    { entry: entry.characteristic ? { ...entry, afterChange: settleCharacteristics } : entry, name },
  ]
}

function readQualities({ qualities }: Weapon, family: Options['family']): WeaponQuality[] {
  return qualities.flatMap(({ id, rating }, index) => {
    if (!isKeyOf(QUALITIES, id) || qualities.findIndex((other) => other.id === id) < index) return []
    const effects = { ...QUALITIES[id], ...QUALITIES[id][family] }
    return [{ id, name: say(`quality.${id}`), rule: RULE, effects, x: rating }]
  })
}

export function isKnownQuality({ id }: Feature): boolean {
  return isKeyOf(QUALITIES, id)
}

/** The translated name of a known quality; otherwise the name from the stat block. */
export function featureName(feature: Feature): Text {
  const { id, rating } = feature
  if (!isKeyOf(QUALITIES, id)) return nameOf(bind(feature))
  const what = say(`quality.${id}`)
  return rating === undefined ? what : say('status.rated', { what, rating })
}
