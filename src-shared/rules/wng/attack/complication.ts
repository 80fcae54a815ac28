import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { chooseOne } from '../../fight/fighter'
import { othersOf } from '../../fight/sides'
import { isGranted } from '../abilities/queries'
import { traitOf } from '../creature'
import type { Fighter } from '../game'
import { rollAmount, suffer } from '../harm'
import { tableIn, type Tables } from '../tables'
import { named, rollRow } from '../tables/roll'
import type { TestResult } from '../test'
import { isTroop, isUnarmed } from '../values'
import { applyCondition } from './critical'
import type { Strike } from './strike'
import { setTrouble, type WeaponTrouble, type Wielded } from './weapon-state'

const RULE = 'wng.wrath-die'

type Row = Tables['combatComplications'][number]

const MISFITS: Record<NonNullable<Row['rerollIf']>, (weapon: Wielded) => boolean> = {
  weaponUsesNoAmmo: ({ kind }) => kind !== 'ranged',
  weaponCannotMalfunction: (weapon) => isUnarmed(weapon) || weapon.kind === 'grenade',
  nothingToDrop: (weapon) => isUnarmed(weapon) || weapon.kind === 'grenade' || weapon.mount !== undefined,
  notMeleeWeapon: (weapon) => isUnarmed(weapon) || weapon.kind !== 'melee',
}

export const TROUBLE_OF: Partial<Record<Row['effects'][number]['type'], WeaponTrouble>> = {
  needsReload: 'empty',
  weaponDisabled: 'disabled',
  weaponDropped: 'dropped',
  weaponImmobilised: 'stuck',
}

/** Resolves a 1 on the Wrath die. Returns the new target, if the attack goes astray. */
export function rollComplication(strike: Strike, { rules }: TestResult, ctx: Context): Fighter | undefined {
  const { attacker, weapon } = strike
  if (isTroop(attacker) || isGranted('no-complication', rules, ctx)) return undefined

  const forgiven = attacker.combatant?.stance.forgiven
  if (traitOf(weapon, 'reliable') && forgiven && !forgiven.includes(weapon.id)) {
    forgiven.push(weapon.id)
    return void ctx.tell('wng.traits', say('wng.reliable'), 'good')
  }

  const astray = applyRow(rollFitting(strike, ctx), strike, ctx)
  if (weapon.kind === 'ranged' && attacker.situation.options.reloads === 'source') {
    setTrouble(attacker, weapon, 'empty', 'wng.ammo', ctx)
  }
  if (strike.supercharged) {
    const here = ctx.at('supercharge')
    suffer(attacker, { mortal: rollAmount(attacker, '1d6', say('wng.trait.supercharge'), here) }, here)
  }
  return astray
}

function rollFitting(strike: Strike, ctx: Context): Row {
  const rows = tableIn(strike.attacker.situation.options, 'combatComplications')
  const { row, result } = rollRow(rows, strike.attacker, say('wng.complication'), ctx)
  const misfit = row.rerollIf && MISFITS[row.rerollIf](strike.weapon)
  if (misfit) ctx.append(RULE, say('wng.does-not-fit'))
  else ctx.report(RULE, named(say('wng.complication-row', { result: String(result) }), row), 'warning')
  // Only the GM knows whether claws can be dropped.
  const question = { name: 'misfit', text: say('wng.does-it-fit'), initial: false, inline: true }
  return misfit || (row.rerollIf && ctx.flag(question)) ? rollFitting(strike, ctx.at('again')) : row
}

function applyRow(
  { effects, clear }: Row,
  { attacker, target, weapon }: Strike,
  ctx: Context,
): Fighter | undefined {
  let astray: Fighter | undefined
  for (const effect of effects) {
    const trouble = TROUBLE_OF[effect.type]
    if (trouble) setTrouble(attacker, weapon, trouble, RULE, ctx, clear?.dn)
    if (effect.type === 'condition') applyCondition(attacker, effect, ctx, clear?.dn)
    if (effect.type === 'gearLost') ctx.report(RULE, say('wng.gear-lost', { who: attacker.name }), 'warning')
    if (effect.type === 'retarget') {
      const others = othersOf(attacker).filter(({ id }) => id !== target.id)
      ctx.report(RULE, say('wng.astray'), 'warning')
      astray = chooseOne(others, ctx, { name: 'astray', text: say('wng.new-target') })
    }
  }
  return astray
}
