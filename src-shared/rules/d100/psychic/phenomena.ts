import { say, type Text } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { granting } from '../../abilities/in-force'
import { formula } from '../../dice/formula'
import type { Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { sayWording } from '../../tables/wording'
import { hasTrait } from '../abilities/creature/facts'
import { isOut } from '../conditions/active'
import type { Fighter } from '../game'
import type { Effect } from '../tables/effect'
import { applyRow, rowAt, type Row } from '../tables/rows'
import { D100_DIE } from '../test'
import { sufferDice } from '../wounds/harm'
import { credit, granted } from '../wounds/incoming'
import type { Power } from './power'
import { kindOfPsyker } from './psyker'
import { perilsOf, phenomenaOf } from './warp-tables'

const RULE = 'psychic.phenomena'

/** Rolls and applies phenomena, and the Perils that they lead to. True if `power` now strikes its own psyker. */
export function rollPhenomena(psyker: Fighter, risk: Term[], ctx: Context, power?: Power): boolean {
  if (isOut(psyker)) return false
  if (hasTrait(psyker, 'tyranid')) {
    const harm = { dice: formula('1d10'), type: 'energy', toughness: false } as const
    sufferDice(psyker, { rule: RULE, text: say('psy.backlash', { who: psyker.name }), ...harm }, ctx)
    return false
  }

  const row = choosePhenomenon(psyker, risk, ctx)
  if (granting(activate('phenomena', { self: psyker }, ctx), 'cancels-phenomena')) return false
  const { family, focus } = psyker.situation.options
  const isDaemonic = focus !== 'threshold' && kindOfPsyker(psyker) === 'daemonic'
  applyRow(isDaemonic ? sparing(row) : row, psyker, RULE, ctx.at('phenomena'))
  if (!leadsToPerils(row)) return false

  const rolled = choosePeril(psyker, ctx)
  const peril = isDaemonic && family === 'first' ? sparing(rolled) : rolled
  applyRow(power ? settled(peril, power) : peril, psyker, RULE, ctx.at('perils'))
  return power !== undefined && !power.helpful && peril.effects.some(isRebound)
}

function leadsToPerils({ effects }: Row): boolean {
  return effects.some(({ op }) => op === 'roll_perils')
}

function choosePhenomenon(psyker: Fighter, risk: Term[], ctx: Context): Row {
  const rows = phenomenaOf(psyker.situation.options)
  const roll = (name: string): number => {
    const from = ctx.roll({ name, rule: RULE, text: say('psy.phenomena'), dice: D100_DIE, by: psyker }).total
    return risk.length > 0 ? ctx.sum(RULE, risk, { from }) : from
  }
  const first = roll('phenomena')
  const favour =
    granted(psyker, 'picks-phenomena') ??
    (leadsToPerils(rowAt(rows, first)) ? undefined : granted(psyker, 'picks-lesser-phenomena'))
  if (!favour) return rowAt(rows, first)
  credit(favour, say('d100-flag.picks-phenomena'), ctx)
  return chooseAmong([first, roll('second-phenomena')], rows, 'phenomenon', ctx)
}

function choosePeril(psyker: Fighter, ctx: Context): Row {
  const rows = perilsOf(psyker.situation.options)
  const spec = { name: 'perils', rule: RULE, text: say('psy.perils'), by: psyker } as const
  const bond = granted(psyker, 'spare-perils-die')
  if (!bond) return rowAt(rows, ctx.roll({ ...spec, dice: D100_DIE }).total)

  credit(bond, say('d100-flag.spare-perils-die'), ctx)
  const { faces } = ctx.roll({ ...spec, dice: { count: 3, sides: 10 }, totals: null })
  const totals = [0, 1, 2].map((dropped) => {
    const [tens = 0, units = 0] = faces?.toSpliced(dropped, 1) ?? []
    return (tens % 10) * 10 + (units % 10) || 100
  })
  return chooseAmong(totals, rows, 'peril', ctx)
}

/** The lowest total is the default, since the tables get worse as they go. */
function chooseAmong(totals: number[], rows: readonly Row[], name: string, ctx: Context): Row {
  const nameOf = (total: number): Text =>
    say('psy.result', { total, what: sayWording(rowAt(rows, total).label) })
  const options = [...new Set(totals)].map((total) => ({ value: String(total), text: nameOf(total) }))
  const initial = String(Math.min(...totals))
  return rowAt(rows, Number(ctx.one({ name, rule: RULE, text: say('psy.picks'), initial, options })))
}

/** The row with only what it does to others. */
function sparing(row: Row): Row {
  const effects = row.effects.flatMap((effect): Effect[] => {
    if (effect.op === 'area') return [{ ...effect, includes_self: false }]
    return effect.op === 'note' || effect.op === 'gains_fear' ? [effect] : []
  })
  return { ...row, effects }
}

function isRebound(effect: Effect): effect is Extract<Effect, { op: 'if' }> {
  return effect.op === 'if' && effect.cond === 'power_is_helpful'
}

/** The row with its question about the power answered. */
function settled(row: Row, { helpful }: Power): Row {
  const effects = row.effects.flatMap((effect) =>
    isRebound(effect) ? ((helpful ? effect.then : effect.else) ?? []) : [effect],
  )
  return { ...row, effects }
}
