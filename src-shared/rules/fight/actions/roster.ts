import equal from 'fast-deep-equal'
import { LIMITS } from '../../../limits'
import { say } from '../../../locales/message'
import { Refusal } from '../../../refusal'
import { allAboard, withAllAboard, withVehicles } from '../../vehicles/aboard'
import { putOut } from '../../vehicles/boarding'
import { unseatFromLostPosts } from '../../vehicles/seats'
import { enter, isDue } from '../arrivals'
import type { Context } from '../context'
import { isActing, fighterById, type FighterOf } from '../fighter'
import { required, type Combatant, type Fight, type Game, type Side, type Situation } from '../scene'
import { endsWithFight, isPast } from '../timer'
import { expire, passTurn } from '../turns'

export interface AddCharacters {
  type: 'add-characters'
  /** Made by the caller, since the rules have no source of new ids. Combatants' ids derive from it. */
  id: string
  characters: string[]
}

export interface AddCreatures<G extends Game> {
  type: 'add-creatures'
  id: string
  creature: G['creature']
  count: number
  side: Side
  group?: number
  /** An important foe, which is hurt by the rules for characters. */
  named?: boolean
  hidden?: boolean
  /** The round in which the creatures arrive as reinforcements. */
  arrives?: number
}

type Arrival<G extends Game> = Pick<Combatant<G>, 'side' | 'is' | 'hidden' | 'arrives'>

export function charactersIn<G extends Game>({ combatants }: Fight<G>): string[] {
  return Object.values(combatants).flatMap(({ is }) => ('character' in is ? [is.character] : []))
}

export function addCharacters<G extends Game>(
  situation: Situation<G>,
  { id, characters }: AddCharacters,
  ctx: Context,
): void {
  const present = charactersIn(required(situation.scene.fight, 'fight'))
  const joining = [...new Set(characters)]
    .filter((each) => !present.includes(each))
    .map((each) => fighterById(situation, each))
  fightWithRoom(situation, joining.length)
  ctx.heading(say('fight.joins', { who: joining.map(({ name }) => name) }))
  const arrivals = joining.map((each) => ({ side: each.side, is: { character: each.id } }))
  arrive(situation, id, arrivals, ctx)
}

export function addCreatures<G extends Game>(
  situation: Situation<G>,
  { id, creature, count, side, group, named = false, hidden, arrives }: AddCreatures<G>,
  ctx: Context,
): void {
  const fight = fightWithRoom(situation, count)
  if (group !== undefined && group > LIMITS.magnitude) {
    throw new Refusal(say('limit.group', { limit: LIMITS.magnitude }))
  }
  // The stat block is copied into the scene, so that editing the bestiary never alters a fight.
  const { statBlocks } = situation.scene
  const statBlock = statBlocksIn(fight).find((each) => equal(statBlocks[each], creature)) ?? id
  statBlocks[statBlock] ??= creature

  const names = nextNames(fight, creature.name, count)
  const who = count > 1 ? `${creature.name} ×${count}` : names
  const isLater = arrives !== undefined && !isDue(situation, arrives)
  ctx.heading(isLater ? say('fight.arrive-later', { who, round: arrives }) : say('fight.joins', { who }))
  const role = { named, player: false, group: creature.vehicle ? undefined : group }
  const arrivals = names.map((name) => ({
    side,
    ...(hidden && { hidden }),
    ...(isLater && { arrives }),
    is: { name, statBlock, state: situation.rules.freshState(creature, role) },
  }))
  arrive(situation, id, arrivals, ctx)
}

/** Adds a foe with the stat block of `model`, as when a mob splits. It has acted this round if `model` has. */
export function addLike<G extends Game>(model: FighterOf<G>, ctx: Context): FighterOf<G> {
  const { situation, creature, side } = model
  const { is, begun, acted, initiative, hidden, aboard } = required(model.combatant, 'combatant')
  const statBlock = required('statBlock' in is ? is.statBlock : null, 'stat block of its own')
  const fight = fightWithRoom(situation, 1)
  const [name = creature.name] = nextNames(fight, creature.name, 1)
  // Foes' numbers are never reused, so this id is unique.
  const batch = `${statBlock}-like${fight.encounter.numbered.at(-1)?.[1]}`
  const state = situation.rules.freshState(creature, { named: false, player: false })
  arrive(situation, batch, [{ side, hidden, is: { name, statBlock, state } }], ctx)

  const added = fighterById(situation, `${batch}-1`)
  const hasActed = fight.encounter.acting === model.id ? begun : acted
  const combatant = Object.assign(required(added.combatant, 'combatant'), { acted: hasActed, initiative })
  if (aboard) combatant.aboard = { vehicle: aboard.vehicle, seat: 'passenger' }
  return added
}

/** A vehicle hides and shows those aboard with it, and nobody is seen in a vehicle that is not. */
export function setHidden<G extends Game>(
  chosen: FighterOf<G>[],
  way: 'hide' | 'reveal',
  ctx: Context,
): void {
  const fighters = way === 'hide' ? withAllAboard(chosen) : withVehicles(withAllAboard(chosen))
  ctx.heading(say(`fight.${way}`, { who: fighters.map(({ name }) => name) }))
  for (const { combatant } of fighters) required(combatant, 'combatant').hidden = way === 'hide' || undefined
}

export function removeAll<G extends Game>(leavers: FighterOf<G>[], ctx: Context): void {
  ctx.heading(say('fight.removed', { who: leavers.map(({ name }) => name) }))
  // Remove the acting fighter last, so that the turn passes to someone who stays.
  for (const leaver of leavers.toSorted((a, b) => Number(isActing(a)) - Number(isActing(b))))
    remove(leaver, ctx.at(leaver.id))
}

export function remove<G extends Game>(leaver: FighterOf<G>, ctx: Context): void {
  const { situation, id } = leaver
  const fight = required(situation.scene.fight, 'fight')
  const { is } = required(leaver.combatant, 'combatant')
  // Run the hooks of its fight-only conditions: a sustained power or a grapple also ends for the others.
  expire([leaver], ctx, endsWithFight)
  if (leaver.creature.vehicle) emptyOut(leaver, ctx)
  else putOut(leaver, ctx.at('out'))
  Reflect.deleteProperty(fight.combatants, id)
  if ('statBlock' in is) forgetIfUnused(situation, is.statBlock)
  if (fight.encounter.acting === id) passTurn(situation, ctx)
}

function emptyOut<G extends Game>(vehicle: FighterOf<G>, ctx: Context): void {
  for (const each of allAboard(vehicle)) putOut(each, ctx.at('out', each.id))
}

export interface Restat<G extends Game> {
  type: 'restat'
  id: string
  who: string
  creature: G['creature']
  /** Stat blocks that change with it, by id: those with a namesake of an ability that the GM has corrected. */
  others?: Record<string, G['creature']>
}

/** Gives one fighter a changed stat block. Others of its kind, and the bestiary, keep theirs. */
export function restat<G extends Game>(
  situation: Situation<G>,
  { id, who, creature, others }: Restat<G>,
  ctx: Context,
): void {
  const { characters, statBlocks } = situation.scene
  const fighter = fighterById(situation, who)
  const { is } = required(fighter.combatant, 'combatant')
  ctx.heading(say('fight.restat', { who: fighter.name }))
  Object.assign(statBlocks, others)
  if (equal(fighterById(situation, who).creature, creature)) return
  if (!creature.vehicle !== !fighter.creature.vehicle) throw new Refusal(say('vehicle.stays-one'))
  unseatFromLostPosts(fighter, creature.vehicle?.crew ?? 0)
  if ('character' in is) {
    statBlocks[required(characters[is.character], 'character').statBlock] = creature
    return
  }
  const before = is.statBlock
  if (creature.name !== fighter.creature.name) is.name = creature.name
  statBlocks[id] = creature
  is.statBlock = id
  forgetIfUnused(situation, before)
}

function forgetIfUnused<G extends Game>({ scene }: Situation<G>, statBlock: string): void {
  if (!statBlocksIn(required(scene.fight, 'fight')).includes(statBlock))
    Reflect.deleteProperty(scene.statBlocks, statBlock)
}

function fightWithRoom<G extends Game>({ scene }: Situation<G>, count: number): Fight<G> {
  const fight = required(scene.fight, 'fight')
  if (Object.keys(fight.combatants).length + count > LIMITS.combatants) {
    throw new Refusal(say('limit.combatants', { limit: LIMITS.combatants }))
  }
  return fight
}

function statBlocksIn<G extends Game>({ combatants }: Fight<G>): string[] {
  return [
    ...new Set(Object.values(combatants).flatMap(({ is }) => ('statBlock' in is ? [is.statBlock] : []))),
  ]
}

/** Names for `count` new foes. Numbers are never reused, and the first foe gets one only when a second arrives. */
function nextNames<G extends Game>(
  { encounter, combatants }: Fight<G>,
  kind: string,
  count: number,
): string[] {
  const last = encounter.numbered.find(([name]) => name === kind)?.[1] ?? 0
  encounter.numbered = [...encounter.numbered.filter(([name]) => name !== kind), [kind, last + count]]
  if (last + count === 1) return [kind]
  for (const { is } of last === 1 ? Object.values(combatants) : []) {
    if ('name' in is && is.name === kind) is.name = `${kind} 1`
  }
  return Array.from({ length: count }, (_, index) => `${kind} ${last + index + 1}`)
}

function arrive<G extends Game>(
  situation: Situation<G>,
  batch: string,
  arrivals: Arrival<G>[],
  ctx: Context,
): void {
  const { encounter, combatants } = required(situation.scene.fight, 'fight')
  const arrived = arrivals.map((arrival, index) => {
    const id = `${batch}-${index + 1}`
    const fresh = { initiative: null, begun: 0, acted: 0, memory: {}, stance: situation.rules.freshStance() }
    combatants[id] = { id, encounter: encounter.id, place: index, ...fresh, ...arrival }
    return fighterById(situation, id)
  })
  expire(arrived, ctx, (timer) => isPast(situation, timer))
  enter(
    arrived.filter(({ combatant }) => combatant?.arrives === undefined),
    ctx,
  )
}
