import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { Strike } from '../attack/strike'
import type { Weapon } from '../creature'
import type { Fighter } from '../game'
import { weaponPart, type Fault } from './faults'

const RULE = 'vehicle.wng-called-shot'

const PART_DNS = ['1', '3', '5'] as const

export function asPart({ id, name }: Weapon): Fault {
  return { of: weaponPart(id), name, effects: [] }
}

function partsOf({ creature }: Fighter): Fault[] {
  return [
    ...creature.weapons.map(asPart),
    { of: 'drive', name: say('wng-vehicle.running-gear'), effects: [{ type: 'immobilised' }] },
    { of: 'other', name: say('wng-vehicle.other-part'), effects: [] },
  ]
}

/** A called shot at a vehicle is at one of its parts. */
export function choosePart(vehicle: Fighter, ctx: Context): Pick<Strike, 'called' | 'part'> {
  const parts = partsOf(vehicle)
  const chosen = ctx.one({
    name: 'part',
    rule: RULE,
    text: say('wng.called'),
    initial: '',
    rare: true,
    options: [
      { value: '', text: say('common.none') },
      ...parts.map(({ of, name }) => ({ value: of, text: name })),
    ],
  })
  const part = parts.find(({ of }) => of === chosen)
  if (!part) return { called: 0 }
  const options = PART_DNS.map((value) => ({ value, text: say('wng-vehicle.part-size', { dn: value }) }))
  return { part, called: Number(ctx.one({ name: 'called', text: '', initial: '3', options, inline: true })) }
}
