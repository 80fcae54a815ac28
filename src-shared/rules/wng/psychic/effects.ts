import type { Text } from '../../../locales/message'
import type { Moment } from '../../abilities/ability'
import { activate } from '../../abilities/activate'
import { faultInEffect, type Place } from '../../abilities/check'
import type { Effect } from '../../abilities/schema'
import type { Words } from '../../abilities/vocabulary'
import type { Context } from '../../fight/context'
import type { Game } from '../../fight/scene'
import { isGranted, type Active } from '../abilities/queries'
import type { Fighter, Wng } from '../game'
import type { Harm } from '../harm'

// A power speaks with the effects of abilities, as a button would that its target had pressed.

const PAGE = 'wng.psychic-powers'
const TRIGGER = 'action'

export function placeOfPowers<G extends Game>(words: Words<G>): Place<G> {
  return { words, ability: {}, on: TRIGGER, nested: true }
}

export function canPlay(effects: readonly Effect[], words: Words<Wng>): boolean {
  return effects.every((effect) => faultInEffect(effect, placeOfPowers(words)) === undefined)
}

/** The power as a rule in force on `moment.self`. */
export function asRule(psyker: Fighter, name: Text, moment: Omit<Moment<Wng>, 'other'>): Active {
  return {
    ability: { name, key: 'power', status: 'played', rules: [], page: PAGE },
    rule: { on: TRIGGER, do: [] },
    index: 0,
    owner: psyker,
    moment: { ...moment, other: psyker },
  }
}

/** If the rule is a power's: the strike that its harm belongs to, and how many of a mob it reaches. */
export function reachOf({ ability, moment }: Active): Harm | undefined {
  return ability.page === PAGE ? moment.harm : undefined
}

/** What the psyker suffers in this context does not break its concentration. */
export function byOwnPower({ id }: Fighter, ctx: Context): Context {
  return ctx.causedBy(`power/${id}`)
}

export function isByOwnPower({ id }: Fighter, ctx: Context): boolean {
  return ctx.isCausedBy(`power/${id}`)
}

/** Plays the victim's abilities against a power or a Peril. True if it ignores that one. */
export function wardsOff(victim: Fighter, psyker: Fighter, ctx: Context): boolean {
  const here = ctx.at('ward', victim.id)
  return isGranted('warded', activate('warp', { self: victim, other: psyker }, here), here)
}
