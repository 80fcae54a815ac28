import { tableOf } from '../../lists'
import { fighterById } from '../fight/fighter'
import { required } from '../fight/scene'
import { TACTICS, type AnyGame, type AnySituation, type AnyFighter } from '../games'
import { vehicleOf } from '../vehicles/aboard'
import { copyTable } from './copy'
import { estimateOdds, type PlayAttack } from './odds'
import { runToEnd, autoPlayer } from './auto-player'
import type { Attack } from './tactics'

/** Enough trials to tell a good attack from a poor one: each face of a d100, or each likely roll of a pool. */
const EFFORT = { trials: 60, least: 0.0005, hits: false }

interface Kind {
  model: AnyFighter
  attacks: Attack<AnyGame>[]
  harmByTarget: Map<Kind, Map<Attack<AnyGame>, number>>
}

/** Each kind of fighter's attacks, and their mean harm to each other kind. Measured by playing them, then cached. */
export class AttackValues {
  private readonly kinds = new Map<string, Kind>()

  constructor(fighters: AnyFighter[]) {
    const byKey = new Map<string, Kind>()
    for (const fighter of fighters) {
      const tactics = TACTICS[fighter.situation.options.system]
      const { is, aboard } = fighter.combatant ?? {}
      const key =
        is && 'statBlock' in is && !aboard && !tactics.group(fighter.state)
          ? `like/${is.statBlock}`
          : fighter.id
      const kind = byKey.get(key) ?? {
        model: fighter,
        attacks: tactics.attacks(fighter),
        harmByTarget: new Map(),
      }
      if (tactics.isDown(kind.model)) kind.model = fighter
      byKey.set(key, kind)
      this.kinds.set(fighter.id, kind)
    }
  }

  attacksOf({ id }: AnyFighter): Attack<AnyGame>[] {
    return this.kinds.get(id)?.attacks ?? []
  }

  /** Those that it can make now. From aboard a vehicle, only the vehicle's weapons are fired. */
  usableBy(actor: AnyFighter): Attack<AnyGame>[] {
    const isOnFoot = !actor.combatant?.aboard
    return this.attacksOf(actor).filter(
      (attack) => !attack.mounted === isOnFoot && attack.usable(actor) && attack.ready?.(actor) !== false,
    )
  }

  /** The attack's mean harm, at the game's usual range. */
  expectedHarm(attack: Attack<AnyGame>, actor: AnyFighter, target: AnyFighter): number {
    const own = required(this.kinds.get(actor.id), 'such attacker')
    const other = required(this.kinds.get(target.id), 'such target')
    let harmByAttack = own.harmByTarget.get(other)
    if (!harmByAttack) own.harmByTarget.set(other, (harmByAttack = new Map()))
    let expectedHarm = harmByAttack.get(attack)
    // When a kind attacks its own kind, the target must be a different fighter from the model.
    const against = (): AnyFighter => (own === other ? this.twinOf(own) : other.model)
    if (expectedHarm === undefined)
      harmByAttack.set(attack, (expectedHarm = measureHarm(attack, own.model, against())))
    return expectedHarm
  }

  private twinOf(kind: Kind): AnyFighter {
    const [id] = [...this.kinds].find(([id, each]) => each === kind && id !== kind.model.id) ?? []
    return fighterById(kind.model.situation, required(id, 'second of a kind'))
  }
}

function measureHarm(attack: Attack<AnyGame>, actor: AnyFighter, target: AnyFighter): number {
  const attempt: PlayAttack = (situation, dice) =>
    attack.make({
      actor: fighterById(situation, actor.id),
      target: fighterById(situation, target.id),
      distance: attack.melee ? 0 : undefined,
      crowded: false,
      engulf: () => [],
      act: autoPlayer(situation, dice),
    })
  return runToEnd(
    estimateOdds(
      duel(actor, target, attack.mounted ? vehicleOf(actor) : undefined),
      target.id,
      attempt,
      EFFORT,
    ),
  ).harm
}

/** A fight of just these two and the vehicle fired from, with weapons ready and no conditions, on the actor's turn. */
function duel(actor: AnyFighter, target: AnyFighter, vehicle: AnyFighter | undefined): AnySituation {
  const { scene, options, rules } = actor.situation
  const { encounter, combatants } = required(scene.fight, 'fight')
  const ids = [actor.id, target.id, ...(vehicle ? [vehicle.id] : [])]
  const pair = tableOf(ids, (id) => ({
    ...required(combatants[id], 'combatant'),
    arrives: undefined,
    aboard: vehicle && id === actor.id ? actor.combatant?.aboard : undefined,
    memory: {},
    uses: undefined,
    stance: rules.freshStance(),
  }))
  const fight = {
    encounter: { ...encounter, status: 'running', round: 1, acting: actor.id, range: undefined },
    combatants: pair,
  } as const
  const situation = copyTable({ options, rules, scene: { ...scene, fight } })
  for (const id of ids) {
    Object.assign(fighterById(situation, id).state, { weapons: {}, conditions: [] })
  }
  return situation
}
