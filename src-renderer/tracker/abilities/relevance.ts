import type { Ability } from '@shared/rules/abilities/ability'
import { abilitiesOf } from '@shared/rules/abilities/compile'
import type { Rule } from '@shared/rules/abilities/schema'
import { LASTING, type AnyFighter } from '@shared/rules/games'

/** The triggers that an attack on the ability's owner sets off, or that answer one. */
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
  'any-time',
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

function inPlay(fighter: AnyFighter): Ability[] {
  const isGroup = LASTING[fighter.creature.system].groupSize(fighter.state) !== undefined
  // What the engine plays with no rules is a horde's trait.
  return abilitiesOf(fighter)
    .filter(({ playedAs }) => isGroup || !playedAs)
    .filter(({ status, off }) => !off && status !== 'profile' && status !== 'inert')
}

/** Those that Muster leaves to the GM come before those that it plays. */
function placeOf({ status, text }: Ability): number {
  if (status === 'played') return 2
  return status === 'shown' && !text ? 1 : 0
}

function waitsForAttack({ rules }: Ability): boolean {
  return rules.length > 0 && rules.every(({ on }) => DEFENSIVE.includes(on))
}

function isButton({ rules }: Ability): boolean {
  return rules.some(({ on }) => on === 'action')
}

/** What it can do now, then what applies on its turn, then what waits for someone else's. */
export function actorAbilities(actor: AnyFighter): Ability[] {
  const when = (each: Ability): number => (isButton(each) ? 0 : waitsForAttack(each) ? 2 : 1)
  return inPlay(actor).sort((a, b) => when(a) - when(b) || placeOf(a) - placeOf(b))
}

function protects({ on, do: effects }: Rule): boolean {
  if (on !== 'always') return DEFENSIVE.includes(on)
  return effects.some(({ op, what }) => op === 'immune' || DEFENCES.includes(String(what)))
}

/** What matters when it is attacked, then what may, since Muster does not know its moment. */
export function targetAbilities(target: AnyFighter): Ability[] {
  const all = inPlay(target).sort((a, b) => placeOf(a) - placeOf(b))
  return [
    ...all.filter(({ rules }) => rules.some(protects)),
    ...all.filter(({ status }) => status === 'shown'),
  ]
}
