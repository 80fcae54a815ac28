import type { HistoryEntry } from '../campaign/undo'
import { say, type Message, type MessageKey, type Param } from '../locales/message'
import type { OutcomeStep } from '../rules/fight/step'
import { publicCondition } from './conditions'
import type { PublicFight, PublicLine } from './view'

const MAX_LINES = 4

interface Seen {
  name: string
  own: boolean
  vehicle?: boolean
  /** It is shut in the vehicle that `name` names. Its attacks are seen, and what befalls it is not. */
  inside?: boolean
  /** The names of the weapons on its stat block. Any other is named after the ability that gives it. */
  weapons: string[]
}

/** Finds the fighter behind a name in the log. Undefined if players cannot see that fighter. */
export type NameLookup = (name: Param | undefined, attackers?: Param) => Seen | undefined

/** The actions that players can see happen. All others are the GM's preparation. */
const VISIBLE_ACTIONS = new Set<string>([
  'attack.title',
  'fight.next-turn',
  'fight.together',
  'fight.turn-ends',
  'fight.wait',
  'horde.attacks',
  'status.gains',
  'status.lift',
  'wng.command.seize',
] satisfies MessageKey[])

/** Rulings that only correct the record. */
const MANUAL_EDITS = new Set<string>(['ruling.adjust', 'wng.ruling.adjust'] satisfies MessageKey[])

/** Outcomes that are safe to show with `who` as their only param. */
const NAME_ONLY_OUTCOMES = new Set<string>([
  'attack.misses',
  'critical.detonates',
  'd100-vehicle.explodes',
  'd100-vehicle.wrecked',
  'damage.dies',
  'damage.soaked-up',
  'horde.destroyed',
  'horde.holds',
  'status.bleeds',
  'wng-vehicle.destroyed',
  'wng-vehicle.explodes',
  'wng.dives',
  'wng.interrupts',
  'wng.mob-destroyed',
  'wng.seizes',
  'wng.stands-firm',
  'wng.takes-hold',
  'wng-psychic.by-hand',
  'wng.unharmed',
] satisfies MessageKey[])

/** Outcomes that name nobody, each with its public wording. They are shown only for a visible attack. */
const NAMELESS_OUTCOMES = new Map<string, MessageKey>([
  ['wng.critical-row', 'players.critical'],
  ['wng.complication-row', 'wng.complication'],
  ['wng.beyond-range', 'wng.beyond-range'],
  ['wng.astray', 'wng.astray'],
  ['wng.denied', 'wng.denied'],
] satisfies [MessageKey, MessageKey][])

/**
 * The latest action that players saw any part of. Each line is rebuilt from params known to be safe, so a
 * message that this file does not list is never shown.
 */
export function lastPublicResult(
  done: readonly HistoryEntry[],
  lookUpName: NameLookup,
): PublicFight['result'] {
  for (const entry of done.toReversed()) {
    const result = publicResult(entry, lookUpName)
    if (result) return result
  }
  return null
}

function publicResult({ label, summary }: HistoryEntry, lookUpName: NameLookup): PublicFight['result'] {
  if (typeof label === 'string' || !VISIBLE_ACTIONS.has(label.key)) return null
  const { who, target, what, attackers } = label.params ?? {}
  if (typeof what === 'object' && 'key' in what && MANUAL_EDITS.has(what.key)) return null
  // Even "Misses Kael" would give away a hidden attacker.
  const isSeen = (names: Param): boolean => [names].flat().some((name) => lookUpName(name, attackers))
  if ([who, target].some((names) => names !== undefined && !isSeen(names))) return null

  const title = publicTitle(label, lookUpName)
  const lines = summary.flatMap((step) => lineOf(step, title !== null, lookUpName) ?? [])
  const distinct = [...new Map(lines.map((line) => [JSON.stringify(line.text), line])).values()]
  return title || lines.length > 0 ? { title, lines: distinct.slice(-MAX_LINES) } : null
}

function publicTitle({ key, params = {} }: Message, lookUpName: NameLookup): Message | null {
  const [who, target] = [lookUpName(params.who, params.attackers)?.name, lookUpName(params.target)?.name]
  if (who === undefined) return null
  if (key === 'horde.attacks') return say(key, { who })
  if (key === 'fight.together' && target !== undefined) return say(key, { who, target })
  if (key !== 'attack.title' || target === undefined || params.weapon === undefined) return null
  const { weapon } = params
  const attacker = lookUpName(params.who)
  const isSecret = typeof weapon === 'string' && !attacker?.own && !attacker?.weapons.includes(weapon)
  return isSecret ? say('players.attacks', { who, target }) : say(key, { who, weapon, target })
}

function lineOf(
  { text, tone }: OutcomeStep,
  ofAttack: boolean,
  lookUpName: NameLookup,
): PublicLine | undefined {
  if (typeof text === 'string') return undefined
  const nameless = ofAttack && NAMELESS_OUTCOMES.get(text.key)
  if (nameless) return { text: say(nameless), tone }

  const fighter = lookUpName(text.params?.who)
  const message = fighter && !fighter.inside ? publicMessage(fighter, text) : undefined
  return message && { text: message, tone }
}

function publicMessage({ name: who, own, vehicle }: Seen, text: Message): Message | undefined {
  const { key, params: { what, gauge, from, to, n } = {} } = text
  if (NAME_ONLY_OUTCOMES.has(key)) return { key, params: { who } }
  if (key === 'attack.evaded' && typeof n === 'number') return say(key, { who, n })
  if (key === 'status.gains' || key === 'status.loses') {
    const condition = publicCondition(what, own)
    return condition && say(key, { who, what: condition })
  }
  if (key !== 'fight.gauge' || typeof from !== 'number' || typeof to !== 'number') return undefined
  if (typeof gauge !== 'object' || Array.isArray(gauge)) return undefined
  if (own) return say(key, { who, gauge: { key: gauge.key }, from, to })
  if (vehicle) return say(to < from ? 'players.damaged' : 'players.repaired', { who })
  if (gauge.key === 'stat.wounds') return say(to < from ? 'players.wounded' : 'players.mends', { who })
  if (gauge.key === 'stat.integrity') return to < from ? say('d100-vehicle.damaged', { who }) : undefined
  const counted = gauge.key === 'stat.magnitude' || gauge.key === 'wng.members'
  return counted && to < from ? say('players.thinned', { who }) : undefined
}
