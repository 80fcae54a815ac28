import { faceFrom, seededStream } from '../dice/seeded'
import { byPlace, fighterById } from '../fight/fighter'
import { required } from '../fight/scene'
import { encounterOf } from '../fight/turns'
import { TACTICS, type AnyGame, type AnySituation, type AnyFighter } from '../games'
import { Ground, type StartingPositions } from '../space/ground'
import { ARMS_LENGTH } from '../space/positions'
import { driverOf, isVehicle, occupantsOf, vehicleOf } from '../vehicles/aboard'
import { buyBoosts } from './boosts'
import { copyTable } from './copy'
import { autoPlayer } from './auto-player'
import type { AttackValues } from './attack-values'
import { staysAboard, targetsAmong, worthAttacking } from './riding'
import type { Act, Attack, Tactics } from './tactics'

/** A fight that is still on after so many rounds counts as undecided. */
export const LAST_ROUND = 30

export type Verdict = 'won' | 'lost' | 'undecided'

export interface FightResult {
  verdict: Verdict
  /** Includes the round in which the forecast began. */
  rounds: number
  /** The ids of the party's fighters that were down at any time, and of those that ended dead. */
  downed: string[]
  dead: string[]
}

/** Every combatant, reinforcements too. */
export function fightersOf(situation: AnySituation): AnyFighter[] {
  return Object.keys(situation.scene.fight?.combatants ?? {}).map((id) => fighterById(situation, id))
}

/** One fight, played to its end on a copy of the situation. */
export class SimulatedFight {
  private readonly situation: AnySituation
  private readonly tactics: Tactics<AnyGame>
  private readonly ground: Ground
  private readonly random: () => number
  private readonly act: Act<AnyGame>
  private readonly targets = new Map<string, AnyFighter>()
  private vehicles: AnyFighter[] = []
  /** The round in which each vehicle last moved. */
  private readonly driven = new Map<string, number>()

  constructor(
    original: AnySituation,
    positions: StartingPositions,
    private readonly attackValues: AttackValues,
    seed: number,
  ) {
    const random = seededStream(seed)
    this.situation = copyTable(original)
    this.tactics = TACTICS[original.options.system]
    this.ground = new Ground(positions)
    this.random = random
    this.act = autoPlayer(this.situation, { face: (_id, sides) => faceFrom(random, sides) })
  }

  play(): FightResult {
    const { situation, tactics, act } = this
    const encounter = encounterOf(situation)
    const all = fightersOf(situation)
    situation.roster = all
    const fighters = all.filter((each) => !isVehicle(each))
    this.vehicles = all.filter(isVehicle)
    const party = fighters.filter(({ side }) => side === 'party')
    const foes = fighters.filter(({ side }) => side !== 'party')
    const downed = new Set<string>()
    if (encounter.status === 'planned') act({ type: 'start-fight' })
    const first = encounter.round
    // In turn order, so that `everyone` seldom has to sort.
    situation.roster = all.toSorted(byPlace)

    const verdict = (): Verdict | undefined => {
      const fallen = party.filter((each) => tactics.isDown(each))
      for (const { id } of fallen) downed.add(id)
      if (fallen.length === party.length) return 'lost'
      return foes.every((each) => tactics.isDown(each)) ? 'won' : undefined
    }

    let [ending, round] = [verdict(), first]
    while (!ending && encounter.round < first + LAST_ROUND) {
      round = encounter.round
      const actor = fighters.find(({ id }) => id === encounter.acting)
      if (actor && !tactics.isDown(actor)) {
        this.takeTurn(actor, fighters)
        ending = verdict()
        if (ending) break
      }
      act({ type: 'next-turn' })
      ending = verdict()
    }
    const dead = party.filter((each) => tactics.isDead(each)).map(({ id }) => id)
    return { verdict: ending ?? 'undecided', rounds: round - first + 1, downed: [...downed], dead }
  }

  private takeTurn(actor: AnyFighter, fighters: AnyFighter[]): void {
    const { tactics, ground, act } = this
    if (!tactics.prepare(actor, act)) return

    if (vehicleOf(actor) && !staysAboard(actor, this.attackValues)) act({ type: 'get-out', who: actor.id })

    const present = fighters.filter(
      (each) => each.side !== actor.side && each.combatant?.arrives === undefined && !tactics.isDown(each),
    )
    const enemies =
      this.vehicles.length > 0
        ? worthAttacking(actor, targetsAmong(present, this.vehicles), this.attackValues)
        : present
    const contacts = ground.contactsOf(actor.id)
    const pressing = enemies.filter(({ id }) => contacts.includes(id))
    const target = this.pickTarget(actor, pressing.length > 0 ? pressing : enemies)
    if (!target) return

    const distance = ground.between(actor.id, target.id)
    const rivals = ground.contactsOf(target.id)
    const crowded = fighters.some(
      (each) => each !== actor && rivals.includes(each.id) && !tactics.isDown(each),
    )
    const attack = this.pickAttack(actor, target, distance, crowded)
    if (!attack) return

    const reach = distance > ARMS_LENGTH ? Math.max(ARMS_LENGTH, attack.reach(actor)) : ARMS_LENGTH
    if (distance > reach) {
      const vehicle = vehicleOf(actor)
      if (vehicle) return this.drive(vehicle, distance - reach)
      ground.advance(actor.id, Math.min(tactics.pace(actor), distance - (attack.melee ? ARMS_LENGTH : reach)))
      return tactics.run?.(actor, act)
    }
    if (attack.melee) {
      ground.advance(actor.id, distance)
      ground.engage(actor.id, target.id)
    }
    const engulf = (): string[] => {
      const near = enemies.filter(({ id }) => ground.between(actor.id, id) <= ARMS_LENGTH)
      for (const { id } of near) ground.engage(actor.id, id)
      return near.map(({ id }) => id)
    }
    buyBoosts(actor, tactics, act)
    attack.make({ actor, target, distance, crowded, engulf, act })
  }

  /** Brings a gunner's vehicle nearer, once in a round. */
  private drive(vehicle: AnyFighter, wanted: number): void {
    const { round } = encounterOf(this.situation)
    if (!driverOf(vehicle) || this.driven.get(vehicle.id) === round) return
    this.driven.set(vehicle.id, round)
    const metres = Math.min(this.tactics.pace(vehicle), wanted)
    for (const { id } of [vehicle, ...occupantsOf(vehicle)]) this.ground.advance(id, metres)
  }

  /** A creature keeps its target while it can. A horde or mob picks a new one each turn. */
  private pickTarget(actor: AnyFighter, candidates: AnyFighter[]): AnyFighter | undefined {
    const last = this.targets.get(actor.id)
    if (last && candidates.includes(last) && !this.tactics.group(actor.state)) return last
    if (candidates.length === 0) return undefined
    const picked = required(candidates[faceFrom(this.random, candidates.length) - 1], 'target')
    this.targets.set(actor.id, picked)
    return picked
  }

  /** The attack with the most harm per turn, counting the turns spent getting into reach. */
  private pickAttack(
    actor: AnyFighter,
    target: AnyFighter,
    distance: number,
    crowded: boolean,
  ): Attack<AnyGame> | undefined {
    const usable = this.attackValues.usableBy(actor)
    const fitting = usable.filter(({ close, area }) => (distance > 0 ? !(area && crowded) : close && !area))
    const candidates = fitting.length > 0 ? fitting : usable
    if (candidates.length < 2) return candidates[0]

    let [chosen, most] = [candidates[0], 0]
    for (const attack of candidates) {
      const expectedHarm = this.attackValues.expectedHarm(attack, actor, target)
      if (expectedHarm <= most) continue
      const short = distance > ARMS_LENGTH ? distance - attack.reach(actor) : 0
      const value =
        short > 0 ? expectedHarm / (1 + Math.ceil(short / this.tactics.pace(actor))) : expectedHarm
      if (value > most) [chosen, most] = [attack, value]
    }
    return chosen
  }
}
