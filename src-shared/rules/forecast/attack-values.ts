import { tableOf } from '../../lists'
import { participant } from '../fight/fighter'
import { required } from '../fight/scene'
import { TACTICS, type AnyGame, type AnyTable, type Figure } from '../games'
import { copyTable } from './copy'
import { estimateOdds, type PlayAttack } from './odds'
import { runToEnd, autoPlayer } from './auto-player'
import type { Attack } from './tactics'

/** Enough trials to tell a good attack from a poor one: each face of a d100, or each likely roll of a pool. */
const EFFORT = { trials: 60, least: 0.0005, hits: false }

interface Kind {
  model: Figure
  attacks: Attack<AnyGame>[]
  harmByTarget: Map<Kind, Map<Attack<AnyGame>, number>>
}

/** Each kind of fighter's attacks, and their mean harm to each other kind. Measured by playing them, then cached. */
export class AttackValues {
  private readonly kinds = new Map<string, Kind>()

  constructor(figures: Figure[]) {
    const byKey = new Map<string, Kind>()
    for (const figure of figures) {
      const tactics = TACTICS[figure.table.options.system]
      const is = figure.combatant?.is
      const key = is && 'statBlock' in is && !tactics.group(figure.state) ? `like/${is.statBlock}` : figure.id
      const kind = byKey.get(key) ?? {
        model: figure,
        attacks: tactics.attacks(figure),
        harmByTarget: new Map(),
      }
      if (tactics.isDown(kind.model)) kind.model = figure
      byKey.set(key, kind)
      this.kinds.set(figure.id, kind)
    }
  }

  attacksOf({ id }: Figure): Attack<AnyGame>[] {
    return this.kinds.get(id)?.attacks ?? []
  }

  /** The attack's mean harm, at a distance with no modifier. */
  expectedHarm(attack: Attack<AnyGame>, actor: Figure, target: Figure): number {
    const own = required(this.kinds.get(actor.id), 'such attacker')
    const other = required(this.kinds.get(target.id), 'such target')
    let harmByAttack = own.harmByTarget.get(other)
    if (!harmByAttack) own.harmByTarget.set(other, (harmByAttack = new Map()))
    let expectedHarm = harmByAttack.get(attack)
    // When a kind attacks its own kind, the target must be a different fighter from the model.
    const against = (): Figure => (own === other ? this.twinOf(own) : other.model)
    if (expectedHarm === undefined)
      harmByAttack.set(attack, (expectedHarm = measureHarm(attack, own.model, against())))
    return expectedHarm
  }

  private twinOf(kind: Kind): Figure {
    const [id] = [...this.kinds].find(([id, each]) => each === kind && id !== kind.model.id) ?? []
    return participant(kind.model.table, required(id, 'second of a kind'))
  }
}

function measureHarm(attack: Attack<AnyGame>, actor: Figure, target: Figure): number {
  const attempt: PlayAttack = (table, dice) =>
    attack.make({
      actor: participant(table, actor.id),
      target: participant(table, target.id),
      distance: attack.melee ? 0 : undefined,
      crowded: false,
      engulf: () => [],
      occupy: () => undefined,
      act: autoPlayer(table, dice),
    })
  return runToEnd(estimateOdds(duel(actor, target), target.id, attempt, EFFORT)).harm
}

/** A fight of just these two, with weapons ready and no conditions, on the actor's turn. */
function duel(actor: Figure, target: Figure): AnyTable {
  const { scene, options, rules } = actor.table
  const { encounter, combatants } = required(scene.fight, 'fight')
  const pair = tableOf([actor.id, target.id], (id) => ({
    ...required(combatants[id], 'combatant'),
    arrives: undefined,
    memory: {},
    stance: rules.freshStance(),
  }))
  const fight = {
    encounter: { ...encounter, status: 'running', round: 1, acting: actor.id, range: undefined },
    combatants: pair,
  } as const
  const table = copyTable({ options, rules, scene: { ...scene, fight } })
  for (const { id } of [actor, target]) {
    Object.assign(participant(table, id).state, { weapons: {}, conditions: [] })
  }
  return table
}
