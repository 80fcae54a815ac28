import { isKeyOf } from '../../../lists'
import { en } from '../../../locales/en'
import { say, type Text } from '../../../locales/message'
import { memo } from '../../memo'
import type { WeaponQuality } from '../attack/quality'
import { blankWeapon, isGun, type Creature, type Weapon } from '../creature'
import { catalogueOf, type Fighter } from '../game'
import type { WeaponState } from '../state'
import { keeperOf, listedId, mountedWeaponsOf } from '../vehicles/guns'
import { STANDARD, type Ammunition } from './schema'

// How the rules get a weapon with its gear on. What each piece does is in the catalogue: see `fit.ts`.

/** A weapon as its gear leaves it. Damage and Pen stay as printed, so that each piece's share is a term on the card. */
export interface FittedWeapon extends Weapon {
  fitted: {
    printed: Weapon
    pieces: readonly WeaponQuality[]
    /** With every share added, for a stat block. */
    totals: Pick<Weapon, 'damage' | 'penetration'>
  }
}

export function isFitted(weapon: Weapon): weapon is FittedWeapon {
  return 'fitted' in weapon
}

export function hasGear({ craftsmanship, upgrades, ammunitionTypes }: Weapon): boolean {
  return (craftsmanship ?? upgrades ?? ammunitionTypes) !== undefined
}

const PLAIN: Ammunition = { kind: STANDARD }

/** The kinds of round that it has for this weapon. There is always one. */
export function ammunitionOf({ ammunitionTypes }: Weapon): [Ammunition, ...Ammunition[]] {
  const [first = PLAIN, ...others] = ammunitionTypes ?? []
  return [first, ...others]
}

export function loadedIn(wielder: Fighter, weapon: Weapon): Ammunition {
  const [kinds, loaded] = [ammunitionOf(weapon), knownStateOf(wielder, weapon)?.loaded]
  return kinds.find(({ kind }) => kind === loaded) ?? kinds[0]
}

export function roundName(kind: string): Text {
  const key = `round.${kind}`
  return isKeyOf(en, key) ? say(key) : kind
}

/** The weapon with its gear, and with the round that is in it now. */
export function asWielded(wielder: Fighter, weapon: Weapon): Weapon {
  if (!hasGear(weapon)) return weapon
  const printed = isFitted(weapon) ? weapon.fitted.printed : weapon
  return catalogueOf(wielder).fit(printed, wielder.situation.options.family, loadedIn(wielder, printed).kind)
}

const ATTACHMENT = '-attachment'

export function isAttachment({ id }: Weapon): boolean {
  return id.endsWith(ATTACHMENT)
}

/** The id under which it is dropped or destroyed: a melee attachment goes with its gun. */
export function heldAs(weapon: Weapon): string {
  return isAttachment(weapon) ? weapon.id.slice(0, -ATTACHMENT.length) : listedId(weapon)
}

/** Undefined while nothing has happened to the weapon. */
export function knownStateOf(wielder: Fighter, weapon: Weapon): WeaponState | undefined {
  return keeperOf(wielder, weapon).state.weapons[heldAs(weapon)]
}

/** A jam does not blunt a melee attachment. */
export function lastingTrouble(wielder: Fighter, weapon: Weapon): WeaponState['trouble'] {
  const trouble = knownStateOf(wielder, weapon)?.trouble
  return trouble === 'jammed' && isAttachment(weapon) ? undefined : trouble
}

/** The spear that a gun with a melee attachment counts as. */
function attachmentOf(gun: Weapon): Weapon[] {
  if (!isGun(gun) || !gun.upgrades?.includes('melee-attachment')) return []
  const spear: Weapon = {
    ...blankWeapon(gun.id + ATTACHMENT, gun.name),
    class: 'melee',
    type: 'rending',
    addsStrength: true,
    specialist: gun.specialist,
    qualities: [{ id: 'primitive' }],
  }
  return [gun.upgrades.includes('mono') ? { ...spear, upgrades: ['mono'] } : spear]
}

/** Null if no weapon of the stat block has gear. */
const gearedWeaponsOf = memo(({ weapons }: Creature) =>
  weapons.some(hasGear) ? [...weapons, ...weapons.flatMap(attachmentOf)] : null,
)

/** The weapons of a stat block, then its guns' melee attachments. */
export function carriedBy(creature: Creature): readonly Weapon[] {
  return gearedWeaponsOf(creature) ?? creature.weapons
}

/** The same, as they are wielded now, after those of its vehicle that it may fire. */
export function wieldedBy(wielder: Fighter): readonly Weapon[] {
  const { creature } = wielder
  const own = gearedWeaponsOf(creature)?.map((weapon) => asWielded(wielder, weapon)) ?? creature.weapons
  if (!wielder.combatant?.aboard) return own
  return [...mountedWeaponsOf(wielder).map((weapon) => asWielded(wielder, weapon)), ...own]
}
