import equal from 'fast-deep-equal'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { everyone, kindOf } from '@shared/rules/fight/fighter'
import { SIDES, type Side } from '@shared/rules/fight/scene'
import { fellowAttackersOf } from '@shared/rules/fight/actions/together'
import { RULE_SETS, type Action, type AnyFighter } from '@shared/rules/games'
import { areAdjacent } from '@shared/rules/space/positions'
import { isShutIn, isVehicle, occupantsOf, vehicleOf } from '@shared/rules/vehicles/aboard'
import { withOccupantsUnder } from '@shared/rules/vehicles/order'
import { useNavigation } from '../core/navigation'
import { useCard } from '../card/card'

/** Who acts and who is the target: on screen only, never saved. */
export const useSelection = defineStore('selection', () => {
  const [navigation, card] = [useNavigation(), useCard()]

  const rules = computed(() => RULE_SETS[navigation.system])
  const fighters = computed(() => (navigation.situation ? everyone(navigation.situation) : []))
  /** A single list in turn order or, where the sides take turns, one list for each side. */
  const lists = computed((): { side?: Side; fighters: AnyFighter[] }[] => {
    const present = withOccupantsUnder(fighters.value.filter((each) => !rules.value.isOut(each)))
    const { situation } = navigation
    if (!situation?.scene.fight || !rules.value.alternates(situation)) return [{ fighters: present }]
    const sides = SIDES.map((side) => ({
      side,
      fighters: present.filter((each) => listedSideOf(each) === side),
    }))
    return sides.filter((list) => list.fighters.length > 0)
  })
  /** A captive is listed under the vehicle that holds it. */
  function listedSideOf(fighter: AnyFighter): Side {
    const vehicle = vehicleOf(fighter)
    return vehicle && !rules.value.isOut(vehicle) ? vehicle.side : fighter.side
  }
  const standing = computed(() => lists.value.flatMap((list) => list.fighters))
  const byId = (id: string | null | undefined): AnyFighter | undefined =>
    fighters.value.find((each) => each.id === id)

  const acting = computed(() => byId(navigation.situation?.scene.fight?.encounter.acting))
  /** Someone acting out of turn. */
  const interrupter = ref<string | null>(null)
  watch([() => acting.value?.id, () => navigation.scope], () => (interrupter.value = null))
  const actor = computed(() => byId(interrupter.value) ?? acting.value)

  /** Each actor's last target, so that the next attack on it is two keys. */
  const targets = ref<Record<string, string>>({})
  const chooser = computed(() => actor.value?.id ?? navigation.scope)
  /** A target on the actor's own side is not remembered: it lasts for this turn alone. */
  const friend = ref<string | null>(null)
  watch([chooser, () => navigation.encounter?.turn], () => (friend.value = null))

  function pick(id: string): void {
    friend.value = actor.value && byId(id)?.side === actor.value.side ? id : null
    if (!friend.value) targets.value[chooser.value] = id
  }

  /** The enemies that the actor is in melee with. */
  const opponents = computed(() => {
    const by = actor.value
    return by ? standing.value.filter((each) => each.side !== by.side && areAdjacent(by, each)) : []
  })
  /** Who can be picked with the arrows: not an enemy of the actor's who is shut inside a vehicle. */
  const reachable = computed(() => {
    const by = actor.value
    const isApart = (each: AnyFighter): boolean =>
      each.combatant?.aboard?.vehicle !== by?.combatant?.aboard?.vehicle
    return standing.value.filter((each) => !by || each.side === by.side || !isShutIn(each) || !isApart(each))
  })
  const isThreat = (each: AnyFighter): boolean =>
    each.side !== (actor.value?.side ?? 'party') && (!isVehicle(each) || occupantsOf(each).length > 0)
  /** Those who are fleeing are a likely target only once no other foe is left. */
  const staying = computed(() => {
    const rest = reachable.value.filter(({ state }) => state.conditions.every(({ id }) => id !== 'fleeing'))
    return rest.some(isThreat) ? rest : reachable.value
  })
  const target = computed(
    () =>
      byId(friend.value) ??
      byId(targets.value[chooser.value]) ??
      opponents.value[0] ??
      staying.value.find((each) => isThreat(each) && !each.combatant?.hidden) ??
      staying.value.find(isThreat) ??
      reachable.value.find(({ side }) => side !== (actor.value?.side ?? 'party')) ??
      fighters.value[0],
  )
  // When an actor's turn comes, forget its last target if that target is out or fleeing, or others have engaged it.
  watch(chooser, (id) => {
    const last = targets.value[id]
    const likely = opponents.value.length > 0 ? opponents.value : staying.value
    if (!likely.some((each) => each.id === last)) Reflect.deleteProperty(targets.value, id)
  })

  // Also forget the target as soon as it goes out of the fight.
  watch(target, (is, was) => {
    if (!is || is.id !== was?.id || !rules.value.isOut(is) || rules.value.isOut(was) || !actor.value) return
    if (friend.value) friend.value = null
    else Reflect.deleteProperty(targets.value, chooser.value)
  })

  /** The ids of the marked rows. Commands act on all of these or, if there are none, on the target. */
  const marks = ref<string[]>([])
  watch([() => navigation.scope, () => acting.value?.id], () => (marks.value = []))
  const marked = computed(() => fighters.value.filter(({ id }) => marks.value.includes(id)))
  const subjects = computed(() => (marked.value.length > 0 || !target.value ? marked.value : [target.value]))

  function mark(id: string, on = !marks.value.includes(id)): void {
    marks.value = [...marks.value.filter((each) => each !== id), ...(on ? [id] : [])]
  }

  /** Marks every row from the target's to this one. */
  function markThrough(id: string): void {
    const ends = [target.value?.id, id].map((end) => standing.value.findIndex((each) => each.id === end))
    for (const each of standing.value.slice(Math.max(0, Math.min(...ends)), Math.max(...ends) + 1))
      mark(each.id, true)
  }

  const fellows = computed(() => (actor.value ? fellowAttackersOf(actor.value) : []))
  /** The kinds of foe that the GM has set to attack together, on one card. */
  const joined = ref<string[]>([])
  const together = computed(
    () => !!actor.value && fellows.value.length > 0 && joined.value.includes(kindOf(actor.value)),
  )

  function toggleTogether(): void {
    const [aimed, kind] = [weapon.value, actor.value ? kindOf(actor.value) : '']
    joined.value = together.value ? joined.value.filter((each) => each !== kind) : [...joined.value, kind]
    if (aimed >= 0) aim(aimed, card.turnTo)
  }

  const attacks = computed((): Action[] => {
    const [by, at] = [actor.value, target.value]
    if (!by || !at) return []
    const own = rules.value.attacks(by, at)
    return together.value
      ? own.map((_, attack) => ({ type: 'together', who: by.id, target: at.id, attack }))
      : own
  })
  /** The index of the weapon that the open card attacks with, or −1. */
  const weapon = computed(() => attacks.value.findIndex((each) => equal(each, card.action)))

  function attackWith(index: number): void {
    aim(index, weapon.value >= 0 ? card.turnTo : card.open)
  }

  function aim(index: number, show: (attack: Action) => void): void {
    // An actor may be its own target for healing or a test, but never for an attack.
    if (target.value?.id === actor.value?.id) friend.value = null
    const attack = attacks.value[index]
    if (!attack || !target.value) return
    pick(target.value.id)
    show(attack)
  }

  function aimAt(id: string): void {
    const [aimed, { action }] = [weapon.value, card]
    pick(id)
    if (aimed >= 0) return aim(aimed, card.turnTo)
    // Any other action of the actor's follows the target too, if it can be done to the new one.
    if (!action || !actor.value || !('target' in action) || action.target === id) return
    const offers = rules.value.manoeuvres(actor.value, target.value ?? null)
    const turned = offers.find((each) => equal(each.action, { ...action, target: id }))
    if (turned) card.turnTo(turned.action)
  }

  function moveTarget(by: 1 | -1): void {
    // While an attack card is open, the arrows skip the actor's own side. A click can still target an ally.
    const choices = reachable.value.filter(({ side }) => weapon.value < 0 || side !== actor.value?.side)
    const index = choices.findIndex(({ id }) => id === target.value?.id)
    const next = choices.at(index < 0 ? Math.min(by, 0) : (index + by) % choices.length)
    if (next) aimAt(next.id)
  }

  /** The text in the damage box on the target's row. Null while that box is closed. */
  const calling = ref<string | null>(null)
  watch([() => navigation.scope, () => navigation.screen], () => (calling.value = null))

  return {
    rules,
    fighters,
    lists,
    acting,
    actor,
    interrupter,
    target,
    weapon,
    attackWith,
    aimAt,
    moveTarget,
    marks,
    marked,
    subjects,
    mark,
    markThrough,
    fellows,
    together,
    toggleTogether,
    calling,
  }
})
