import { keysOf } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import { isVehicle } from '../../vehicles/aboard'
import { optionsOf, type Context } from '../context'
import { chooseSome, everyone, type FighterOf } from '../fighter'
import type { Game } from '../scene'
import type { RuleKey } from '../step'

/** One row of a game's table of manoeuvres, rulings or things to do between fights. */
export interface ActionDefinition<Subject> {
  rule?: RuleKey
  /** Shown as a button, rather than in a menu. */
  common?: boolean
  /** Whether the action is on offer. Always, if left out. */
  offered?(subject: Subject): unknown
}

/** Something that the GM does to one fighter, or to several at once, whoever's turn it is. */
export type Ruling<G extends Game> = ActionDefinition<FighterOf<G>> & {
  /** Its title when it is done to vehicles alone. */
  forVehicles?: Text
} & (
    | { play(subject: FighterOf<G>, ctx: Context): void }
    | { playAll(subjects: FighterOf<G>[], ctx: Context, catalogue: G['catalogue']): void }
  )

export function playRuling<G extends Game>(
  ruling: Ruling<G>,
  what: Text,
  first: FighterOf<G>,

  ctx: Context,
): void {
  const subjects = 'playAll' in ruling ? chooseSubjects(first, ctx) : []
  const named = subjects.length > 0 ? subjects : [first]
  const title = rulingTitle(ruling, named, what)
  ctx.heading(say('status.gains', { who: named.map(({ name }) => name), what: title }), ruling.rule)
  if ('playAll' in ruling) ruling.playAll(subjects, ctx, first.situation.rules.catalogue)
  else ruling.play(first, ctx)
}

/** Asks whom a ruling applies to. The screen answers `who` with its selection, so no other question may be named so. */
export function chooseSubjects<G extends Game>(first: FighterOf<G>, ctx: Context): FighterOf<G>[] {
  const { situation } = first
  const candidates = everyone(situation).filter(
    (each) => each.id === first.id || !situation.rules.isOut(each),
  )
  const question = { name: 'who', text: say('common.who'), initial: [first.id] }
  return candidates.length > 1 ? chooseSome(candidates, ctx, question) : [first]
}

/** The actions that are on offer for `subject`. */
export function offered<Id extends string, Subject>(
  actions: Record<Id, ActionDefinition<Subject>>,
  subject: Subject,
): { id: Id; common?: boolean }[] {
  return keysOf(actions)
    .filter((id) => !actions[id].offered || actions[id].offered(subject))
    .map((id) => ({ id, common: actions[id].common }))
}

/** Asks which of these weapons an action is done with. */
export function withWeapon<Weapon extends { id: string; name: string }>(
  weapons: readonly Weapon[],
  ctx: Context,
  use: (weapon: Weapon) => void,
): void {
  const options = optionsOf(weapons)
  const chosen = ctx.one({
    name: 'weapon',
    text: say('attack.weapon'),
    initial: weapons[0]?.id ?? '',
    options,
  })
  const weapon = weapons.find(({ id }) => id === chosen)
  if (weapon) use(weapon)
}

export function rulingTitle<G extends Game>(ruling: Ruling<G>, subjects: FighterOf<G>[], usual: Text): Text {
  return (subjects.every(isVehicle) && ruling.forVehicles) || usual
}
