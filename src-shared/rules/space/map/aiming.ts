import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { FighterOf } from '../../fight/fighter'
import { required, type Game } from '../../fight/scene'
import { AIMED_CELL, EMPTY_CELL } from '../figures'
import { footingOf } from './measure'
import type { Point } from './schema'

/** As the GM counts: the column and then the row, from 1. */
export function writeCell({ x, y }: Point): string {
  return `${x + 1}, ${y + 1}`
}

export function readCell(text: string): Point | undefined {
  const [, column, row] = /^\(?(\d+)[ ,;]+(\d+)\)?$/.exec(text) ?? []
  return column && row ? { x: Number(column) - 1, y: Number(row) - 1 } : undefined
}

/** A cell as a target: it has a place, and nothing that helps or hinders an attack. Undefined if it is off the map. */
export function cellAsTarget<G extends Game>(attacker: FighterOf<G>, text: string): FighterOf<G> | undefined {
  const [cell, { map }] = [readCell(text), required(footingOf(attacker), 'figure')]
  if (!cell || Math.min(cell.x, cell.y) < 0 || cell.x >= map.columns || cell.y >= map.rows) return undefined
  const { situation } = attacker
  const [id, name, side] = [EMPTY_CELL, `(${writeCell(cell)})`, 'others' as const]
  const creature = situation.rules.figures.blankCreature(id, name)
  const state = situation.rules.freshState(creature, { named: false, player: false })
  const combatant = {
    id,
    side,
    encounter: '',
    place: 0,
    initiative: null,
    begun: 0,
    acted: 0,
    figure: { ...cell, size: 1 },
    memory: {},
    stance: situation.rules.freshStance(),
    is: { name, statBlock: id, state },
  }
  return { situation, id, name, side, player: false, creature, state, combatant }
}

/** Asks for a cell to aim an area at. Undefined unless the GM names one. */
export function chooseCell<G extends Game>(attacker: FighterOf<G>, ctx: Context): FighterOf<G> | undefined {
  const rule = 'map.area'
  const text = ctx.words({ name: AIMED_CELL, rule, text: say('map.aimed-cell'), initial: '', rare: true })
  const cell = cellAsTarget(attacker, text)
  if (text && !cell) ctx.warn(rule, say('map.no-such-cell', { text }))
  return cell
}

/** The attacker's own cell as a target, for an area around it that the target on screen is outside. */
export function cellUnder<G extends Game>(attacker: FighterOf<G>): FighterOf<G> | undefined {
  return cellAsTarget(attacker, writeCell(required(footingOf(attacker), 'figure').figure))
}
