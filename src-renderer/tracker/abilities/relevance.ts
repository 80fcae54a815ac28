import type { Ability } from '@shared/rules/abilities/ability'
import { abilitiesOf } from '@shared/rules/abilities/compile'
import { LASTING, type AnyFighter } from '@shared/rules/games'

/** The triggers that an attack on the ability's owner sets off, or that answer one. */
const DEFENSIVE = [
  'attacked',
  'struck',
  'evaded',
  'damaged',
  'determination',
  'determined',
  'hurt',
  'condition',
  'slain',
  'any-time',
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

/** What matters when it is attacked, and what may, since Muster does not know its moment. */
export function targetAbilities(target: AnyFighter): Ability[] {
  const isUnknown = ({ status }: Ability): boolean => status === 'shown'
  return inPlay(target)
    .filter(
      (each) => isUnknown(each) || each.rules.some(({ on }) => on === 'always' || DEFENSIVE.includes(on)),
    )
    .sort((a, b) => placeOf(a) - placeOf(b) || Number(isUnknown(a)) - Number(isUnknown(b)))
}
