import type { Text } from '../../locales/message'
import { optionsOf, type Context, type Memory } from './context'
import { required, type Combatant, type Game, type Side, type Situation } from './scene'
import type { RuleKey } from './step'

/** A view of one fighter's records: a combatant, or a character outside a fight. */
export interface FighterOf<G extends Game> {
  situation: Situation<G>
  id: string
  name: string
  /** A player's character. The party's own vehicle is not one: see `isPartys`. */
  player: boolean
  side: Side
  creature: G['creature']
  state: G['state']
  combatant: Combatant<G> | null
}

export function fighterById<G extends Game>(situation: Situation<G>, id: string): FighterOf<G> {
  const known = situation.roster?.find((each) => each.id === id)
  return known ?? gather(situation, id, situation.scene.fight?.combatants[id] ?? null)
}

function gather<G extends Game>(
  situation: Situation<G>,
  id: string,
  combatant: Combatant<G> | null,
): FighterOf<G> {
  const { characters, statBlocks } = situation.scene
  const is = combatant?.is ?? { character: id }
  const own = 'character' in is ? required(characters[is.character], 'character', is.character) : is
  const creature = required(statBlocks[own.statBlock], 'stat block', own.statBlock)
  const isOurs = 'player' in own && own.player
  const player = isOurs && creature.vehicle === undefined
  const name = 'name' in own ? own.name : creature.name
  const side = combatant?.side ?? (isOurs ? 'party' : 'foes')
  return { situation, id, name, player, side, creature, state: own.state, combatant }
}

/** The combatants in their order or, with no fight, the campaign's characters. */
export function everyone<G extends Game>(situation: Situation<G>): FighterOf<G>[] {
  const { fight, characters } = situation.scene
  if (!fight) return Object.keys(characters).map((id) => gather(situation, id, null))
  const all =
    situation.roster ?? Object.values(fight.combatants).map((each) => gather(situation, each.id, each))
  const present: FighterOf<G>[] = []
  let last = -Infinity
  let inOrder = true
  for (const each of all) {
    if (each.combatant?.arrives !== undefined) continue
    inOrder &&= last <= placeOf(each)
    last = placeOf(each)
    present.push(each)
  }
  // This runs several times a turn, and sorting would take most of its time even when already in order.
  return inOrder ? present : present.sort(byPlace)
}

function placeOf<G extends Game>({ combatant }: FighterOf<G>): number {
  return combatant?.place ?? 0
}

export function byPlace<G extends Game>(a: FighterOf<G>, b: FighterOf<G>): number {
  return placeOf(a) - placeOf(b)
}

/** The combatants that have yet to arrive, the soonest first. */
export function reinforcements<G extends Game>(situation: Situation<G>): FighterOf<G>[] {
  return Object.values(situation.scene.fight?.combatants ?? {})
    .filter(({ arrives }) => arrives !== undefined)
    .sort((a, b) => (a.arrives ?? 0) - (b.arrives ?? 0) || a.place - b.place)
    .map(({ id }) => fighterById(situation, id))
}

/** A key shared by foes with the same stat block and side. Each character has a key of its own. */
export function kindOf<G extends Game>({ id, side, combatant }: FighterOf<G>): string {
  return combatant && 'statBlock' in combatant.is ? `${side}/${combatant.is.statBlock}` : id
}

/** A player's character, or the party's own vehicle. */
export function isPartys<G extends Game>({ situation, id, combatant }: FighterOf<G>): boolean {
  const is = combatant?.is ?? { character: id }
  return 'character' in is && situation.scene.characters[is.character]?.player === true
}

export function isPresent<G extends Game>({ scene }: Situation<G>, id: string): boolean {
  return Object.hasOwn(scene.fight?.combatants ?? scene.characters, id)
}

export function isActing<G extends Game>({ situation, id }: FighterOf<G>): boolean {
  return situation.scene.fight?.encounter.acting === id
}

export function hasActed<G extends Game>({ situation, combatant }: FighterOf<G>): boolean {
  const round = situation.scene.fight?.encounter.round ?? 0
  return round > 0 && (combatant?.acted ?? 0) >= round
}

export function memoryOf<G extends Game>(
  { combatant }: FighterOf<G>,
  key: string,
  ...more: string[]
): Memory | undefined {
  for (const part of more) key += `/${part}`
  return combatant ? { store: combatant.memory, key } : undefined
}

/** A question whose answer is one or more fighters. */
export interface WhoQuestion {
  name: string
  text: Text
  rule?: RuleKey
  rare?: boolean
}

export function chooseSome<G extends Game>(
  candidates: readonly FighterOf<G>[],
  ctx: Context,
  { initial = [], ...question }: WhoQuestion & { initial?: string[] },
): FighterOf<G>[] {
  const chosen = new Set(ctx.many({ ...question, initial, options: optionsOf(candidates) }))
  return candidates.filter(({ id }) => chosen.has(id))
}

/** Asks for one candidate. `nobody` adds a first option for none. The default is `initial`, else the first option. */
export function chooseOne<G extends Game>(
  candidates: readonly FighterOf<G>[],
  ctx: Context,
  { initial, nobody, ...question }: WhoQuestion & { initial?: string; nobody?: Text },
): FighterOf<G> | undefined {
  if (candidates.length === 0) return undefined
  const options = [...(nobody ? [{ value: '', text: nobody }] : []), ...optionsOf(candidates)]
  const fallback = options.find(({ value }) => value === initial) ?? options[0]
  const chosen = ctx.one({ ...question, initial: fallback?.value ?? '', options })
  return candidates.find(({ id }) => id === chosen)
}
