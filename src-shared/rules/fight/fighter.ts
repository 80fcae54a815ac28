import type { Text } from '../../locales/message'
import { optionsOf, type Context, type Memory } from './context'
import { required, type Combatant, type Game, type Side, type Table } from './scene'
import type { RuleKey } from './step'

/** A view of one fighter's records: a combatant, or a character outside a fight. */
export interface Participant<G extends Game> {
  table: Table<G>
  id: string
  name: string
  player: boolean
  side: Side
  creature: G['creature']
  state: G['state']
  combatant: Combatant<G> | null
}

export function participant<G extends Game>(table: Table<G>, id: string): Participant<G> {
  return gather(table, id, table.scene.fight?.combatants[id] ?? null)
}

function gather<G extends Game>(table: Table<G>, id: string, combatant: Combatant<G> | null): Participant<G> {
  const { characters, statBlocks } = table.scene
  const is = combatant?.is ?? { character: id }
  const own = 'character' in is ? required(characters[is.character], 'character', is.character) : is
  const creature = required(statBlocks[own.statBlock], 'stat block', own.statBlock)
  const player = 'player' in own && own.player
  const name = 'name' in own ? own.name : creature.name
  const side = combatant?.side ?? (player ? 'party' : 'foes')
  return { table, id, name, player, side, creature, state: own.state, combatant }
}

/** The combatants in their order or, with no fight, the campaign's characters. */
export function everyone<G extends Game>(table: Table<G>): Participant<G>[] {
  const { fight, characters } = table.scene
  if (!fight) return Object.keys(characters).map((id) => gather(table, id, null))
  const present: Combatant<G>[] = []
  let inOrder = true
  for (const id in fight.combatants) {
    const combatant = fight.combatants[id]
    if (!combatant || combatant.arrives !== undefined) continue
    inOrder &&= (present.at(-1)?.place ?? -Infinity) <= combatant.place
    present.push(combatant)
  }
  // This runs several times a turn, and sorting would take most of its time even when already in order.
  if (!inOrder) present.sort((a, b) => a.place - b.place)
  return present.map((combatant) => gather(table, combatant.id, combatant))
}

/** The combatants that have yet to arrive, the soonest first. */
export function reinforcements<G extends Game>(table: Table<G>): Participant<G>[] {
  return Object.values(table.scene.fight?.combatants ?? {})
    .filter(({ arrives }) => arrives !== undefined)
    .sort((a, b) => (a.arrives ?? 0) - (b.arrives ?? 0) || a.place - b.place)
    .map(({ id }) => participant(table, id))
}

/** A key shared by foes with the same stat block and side. Each character has a key of its own. */
export function kindOf<G extends Game>({ id, side, combatant }: Participant<G>): string {
  return combatant && 'statBlock' in combatant.is ? `${side}/${combatant.is.statBlock}` : id
}

export function isPresent<G extends Game>({ scene }: Table<G>, id: string): boolean {
  return Object.hasOwn(scene.fight?.combatants ?? scene.characters, id)
}

export function isActing<G extends Game>({ table, id }: Participant<G>): boolean {
  return table.scene.fight?.encounter.acting === id
}

export function hasActed<G extends Game>({ table, combatant }: Participant<G>): boolean {
  const round = table.scene.fight?.encounter.round ?? 0
  return round > 0 && (combatant?.acted ?? 0) >= round
}

export function memoryOf<G extends Game>(
  { combatant }: Participant<G>,
  ...key: string[]
): Memory | undefined {
  return combatant ? { store: combatant.memory, key: key.join('/') } : undefined
}

/** A question whose answer is one or more participants. */
export interface WhoQuestion {
  name: string
  text: Text
  rule?: RuleKey
  rare?: boolean
}

export function chooseSome<G extends Game>(
  candidates: readonly Participant<G>[],
  ctx: Context,
  { initial = [], ...question }: WhoQuestion & { initial?: string[] },
): Participant<G>[] {
  const chosen = new Set(ctx.many({ ...question, initial, options: optionsOf(candidates) }))
  return candidates.filter(({ id }) => chosen.has(id))
}

/** Asks for one candidate. `nobody` adds a first option for none. The default is `initial`, else the first option. */
export function chooseOne<G extends Game>(
  candidates: readonly Participant<G>[],
  ctx: Context,
  { initial, nobody, ...question }: WhoQuestion & { initial?: string; nobody?: Text },
): Participant<G> | undefined {
  if (candidates.length === 0) return undefined
  const options = [...(nobody ? [{ value: '', text: nobody }] : []), ...optionsOf(candidates)]
  const fallback = options.find(({ value }) => value === initial) ?? options[0]
  const chosen = ctx.one({ ...question, initial: fallback?.value ?? '', options })
  return candidates.find(({ id }) => id === chosen)
}
