import { countTo } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { sayWording } from '../../tables/wording'
import { isOut } from '../bodies/body'
import type { Fighter } from '../game'
import type { Harm } from '../harm'
import { buyWithGlory } from '../pools'
import { tableIn, type Tables } from '../tables'
import { named, rollD66, rowAt } from '../tables/roll'
import { isImpairment, type Impairment, type VehicleEffect } from '../tables/vehicle'
import type { Test } from '../test'
import { isTroop } from '../values'
import { applyEffects } from './effects'
import { addFault, faultOfPart } from './faults'
import { ridesAtBreakneck } from './riding'
import { vehicleTrait } from './traits'

// The two tables: of damage, and of complications.

const RULE = 'vehicle.wng-damage'

/** A ram that deals so many Wounds takes this result, with no roll. */
const JOLT = { wounds: 3, result: 21 }

/** One mishap may bring on another, but never one of its own kind. */
const CAUSES = { complication: 'vehicle-complication', reroll: 'vehicle-damage' }

type Table = 'vehicleDamage' | 'vehicleComplications'
type Row = Tables[Table][number]

/** What follows from the Wounds of one hit. */
export function sufferMishap(vehicle: Fighter, wounds: number, { cause, strike }: Harm, ctx: Context): void {
  if (cause === 'ram' && wounds >= JOLT.wounds) applyRow(vehicle, 'vehicleDamage', JOLT.result, wounds, ctx)
  else if (vehicle.situation.options.damageRoll === 'rolled')
    rollDamage(vehicle, wounds, ctx, strike?.attacker)
}

function rollDamage(vehicle: Fighter, wounds: number, ctx: Context, attacker?: Fighter): void {
  const roll = (here: Context): number => {
    const [tens, units] = rollD66(attacker ?? vehicle, RULE, say('wng-vehicle.damage'), here)
    return 10 * tens + units
  }
  const first = roll(ctx)
  const glory = attacker ? buyWithGlory(attacker, 'reroll', ctx) : 0
  const results = new Set([first, ...countTo(glory).map((nth) => roll(ctx.at('again', nth)))])
  const rows = tableIn(vehicle.situation.options, 'vehicleDamage')
  const options = [...results]
    .map(String)
    .map((value) => ({ value, text: named(value, rowAt(rows, Number(value))) }))
  const question = {
    name: 'result',
    text: say('wng-vehicle.picks'),
    initial: String(Math.max(...results)),
    options,
  }
  applyRow(vehicle, 'vehicleDamage', results.size > 1 ? Number(ctx.one(question)) : first, wounds, ctx)
}

/** Offers the table for a Pilot test, or for any test at Breakneck. True if that has settled the complication. */
export function complicate(vehicle: Fighter, tester: Fighter, { of }: Test, outer: Context): boolean {
  const rule = 'vehicle.wng-move'
  const steers = tester.combatant?.aboard?.seat === 'driver' && of.includes('pilot')
  if ((!steers && !ridesAtBreakneck(tester)) || outer.isCausedBy(CAUSES.complication)) return false
  const ctx = outer.at('vehicle').causedBy(CAUSES.complication)
  const text = say('wng-vehicle.complication')
  // A Troop suffers no complications.
  if (!ctx.flag({ name: 'rolled', rule, text, initial: steers && !isTroop(tester) })) return false

  const forgiven = vehicle.combatant?.stance.forgiven
  if (vehicleTrait(vehicle, 'reliable') && forgiven && !forgiven.includes(vehicle.id)) {
    forgiven.push(vehicle.id)
    ctx.tell('vehicle.wng-traits', say('wng-vehicle.reliable', { who: vehicle.name }), 'good')
    return true
  }
  const { total } = ctx.roll({
    name: 'd6',
    rule,
    text: '',
    inline: true,
    dice: { count: 1, sides: 6 },
    by: tester,
  })
  applyRow(vehicle, 'vehicleComplications', total, 0, ctx)
  return true
}

function applyRow(vehicle: Fighter, table: Table, result: number, wounds: number, ctx: Context): void {
  if (isOut(vehicle)) return
  const row = rowAt(tableIn(vehicle.situation.options, table), result)
  const title: Text = say(table === 'vehicleDamage' ? 'wng-vehicle.damage-row' : 'wng.complication-row', {
    result: String(result),
  })
  const [of, name] = [`${table}/${row.min}`, sayWording(row.label)]
  const before = faultOfPart(vehicle, of)
  const worse = recurrenceOf(row, before?.value ?? 0)
  const effects = worse ?? row.effects
  const lasting = effects.filter(lastsUntilRepaired)
  // A worse result takes the place of its like. Without one, the same result adds to itself.
  const kept = before?.fault?.effects.filter(({ type }) => !worse?.some((each) => each.type === type)) ?? []
  if (lasting.length > 0 || row.second) {
    // The fault has the row's name, and the result need not say it twice.
    ctx.tell(RULE, title)
    addFault(vehicle, { of, name, effects: [...kept, ...lasting] }, ctx)
  } else ctx.report(RULE, named(title, row), row.effects.length > 0 ? 'harm' : 'plain')

  const rollAgain = (here: Context): void => {
    if (!here.isCausedBy(CAUSES.reroll)) rollDamage(vehicle, wounds, here.causedBy(CAUSES.reroll))
  }
  const others = effects.filter((effect) => !lastsUntilRepaired(effect))
  applyEffects(others, { vehicle, of, name, wounds, rollDamage: rollAgain }, ctx)
}

function recurrenceOf({ second, third }: Row, timesBefore: number): VehicleEffect[] | undefined {
  return timesBefore === 0 ? undefined : timesBefore === 1 ? second : (third ?? second)
}

function lastsUntilRepaired(effect: VehicleEffect): effect is Impairment {
  return isImpairment(effect) && (effect.until ?? 'repaired') === 'repaired'
}
