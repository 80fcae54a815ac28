import equal from 'fast-deep-equal'
import type { Ability } from '@shared/rules/abilities/ability'
import { BUTTONS } from '@shared/rules/abilities/buttons'
import { abilitiesOf } from '@shared/rules/abilities/compile'
import type { Rule } from '@shared/rules/abilities/schema'
import { LASTING, type AnyFighter } from '@shared/rules/games'

/** The triggers that an attack on the ability's owner sets off. */
const DEFENSIVE = [
  'attacked',
  'struck',
  'evaded',
  'evades',
  'damaged',
  'determination',
  'determined',
  'hurt',
  'condition',
  'slain',
]

/** The triggers that its own turn, or its own attack, sets off. */
const ON_ITS_TURN = [
  'first-turn',
  'turn-start',
  'turn-end',
  'attack',
  'hit',
  'lands',
  'wounds',
  'missed',
  'kills',
  'wrath',
  'complication',
]

/** The stats and flags, of those that always hold, that an attack on their owner meets. */
const DEFENCES = [
  'defence',
  'resilience',
  't',
  'daemonic',
  'incorporeal',
  'no-anatomy',
  'true-grit',
  'no-dodge',
  'no-parry',
  'reactions',
  'dodges',
  'parries',
  'evasions',
]

/** A timed bonus has the name of the ability that gave it, whose line tells of it already. */
function isEcho({ key, name }: Ability, earlier: Ability[]): boolean {
  return key.startsWith('bonus-') && earlier.some((each) => equal(each.name, name))
}

function inPlay(fighter: AnyFighter): Ability[] {
  const isGroup = LASTING[fighter.creature.system].groupSize(fighter.state) !== undefined
  // What the engine plays with no rules is a horde's trait.
  return abilitiesOf(fighter)
    .filter(({ playedAs }) => isGroup || !playedAs)
    .filter(({ status, off }) => !off && status !== 'profile' && status !== 'inert')
    .filter((ability, nth, all) => !isEcho(ability, all.slice(0, nth)))
}

/** Those that Muster leaves to the GM come before those that it plays. */
function placeOf({ status, text }: Ability): number {
  if (status === 'played') return 2
  return status === 'shown' && !text ? 1 : 0
}

function isSetOffBy(triggers: readonly string[], { rules }: Ability): boolean {
  return rules.some(({ on }) => triggers.includes(on))
}

/** Its buttons, then what its turn may set off, then what always holds, then what waits for someone else's turn. */
export function actorAbilities(actor: AnyFighter): Ability[] {
  function when(ability: Ability): number {
    if (isSetOffBy(BUTTONS, ability)) return 0
    if (ability.rules.length === 0 || isSetOffBy(ON_ITS_TURN, ability)) return 1
    return ability.rules.every(({ on }) => DEFENSIVE.includes(on)) ? 3 : 2
  }
  return inPlay(actor).sort((a, b) => when(a) - when(b) || placeOf(a) - placeOf(b))
}

function protects({ on, do: effects }: Rule): boolean {
  if (on !== 'always') return DEFENSIVE.includes(on)
  return effects.some(({ op, what }) => op === 'immune' || DEFENCES.includes(String(what)))
}

/** What matters when it is attacked, then what it may answer with, then that whose moment Muster does not know. */
export function targetAbilities(target: AnyFighter): Ability[] {
  const all = inPlay(target).sort((a, b) => placeOf(a) - placeOf(b))
  return [
    ...new Set([
      ...all.filter(({ rules }) => rules.some(protects)),
      ...all.filter((each) => isSetOffBy(['any-time'], each)),
      ...all.filter(({ status }) => status === 'shown'),
    ]),
  ]
}
