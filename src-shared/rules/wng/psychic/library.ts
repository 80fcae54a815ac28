import listed from '../../../../resources/powers/wng.json'
import { isKeyOf, keysOf } from '../../../lists'
import type { IdsOf } from '../../../locales/message'
import { z } from '../../../schema'
import { indexOf, spelling } from '../../names'
import { blankWeapon, type Weapon } from '../creature'
import { powerSchema, type PowerRules } from './schema'

export type PowerId = IdsOf<'wng-power'>

/** A stat block keeps its powers among its weapons. */
export type Power = Weapon & { power: PowerRules }

const recordSchema = z.object({
  aliases: z.array(z.string()).optional(),
  dn: z.int().default(0),
  metres: z.int().optional(),
  damage: z.int().optional(),
  ed: z.string().default('0'),
  power: powerSchema,
})

const LISTED: Record<PowerId, z.infer<typeof recordSchema>> = z
  .record(z.enum(keysOf(listed)), recordSchema)
  .parse(listed)
const INDEX = indexOf('wng-power', LISTED)

export const POWER_IDS = keysOf(LISTED)

/** A power that is no more than a test and a weapon's profile. */
export const plainRules = (): PowerRules => ({ dnFrom: 'fixed', reach: 'target', effects: [], potency: [] })

/** A power that has only its name. */
export function blankPower(id: string, name: string): Weapon {
  return { ...blankWeapon(id, name), kind: 'power', damage: null, ed: '0', range: null, noise: 0 }
}

export function powerNamed(name: string): PowerId | undefined {
  const id = INDEX.get(spelling(name))?.id
  return isKeyOf(LISTED, id) ? id : undefined
}

/** The listed power that it plays as. One with other rules or damage of its own only shares the name. */
export function listedAs({ kind, name, power, damage, traits }: Weapon): PowerId | undefined {
  const id = kind === 'power' && !power ? powerNamed(name) : undefined
  return id && (damage === null ? traits.length === 0 : damage === LISTED[id].damage) ? id : undefined
}

/** Binds a power now and never in store, so that an old pack gains what Muster has learnt since. */
export function powerOf(weapon: Weapon): Power {
  const id = listedAs(weapon)
  if (!id) return { ...weapon, power: weapon.power ?? plainRules() }
  const { dn, metres, damage = null, ed, power } = LISTED[id]
  return { ...weapon, dn, damage, ed, range: metres ? [0, metres, metres] : null, power }
}
