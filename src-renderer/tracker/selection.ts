import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { everyone } from '@shared/rules/fight/participant'
import { SIDES, type Side } from '@shared/rules/fight/scene'
import { RULE_SETS, type Figure } from '@shared/rules/games'
import { useNavigation } from '../app/navigation'
import { useCard } from '../card/card'
import { PANELS } from '../games/panels'

/** Who acts and who is the target: on screen only, never saved. */
export const useSelection = defineStore('selection', () => {
  const [navigation, card] = [useNavigation(), useCard()]

  const rules = computed(() => RULE_SETS[navigation.system])
  const figures = computed(() => (navigation.table ? everyone(navigation.table) : []))
  /** One order or, where the sides take turns, one list for each. */
  const lists = computed((): { side?: Side; figures: Figure[] }[] => {
    const present = figures.value.filter((each) => !rules.value.isOut(each))
    const alternate = PANELS[navigation.system].alternates
    if (!alternate || present.some(({ combatant }) => combatant?.initiative !== null))
      return [{ figures: present }]
    return SIDES.map((side) => ({ side, figures: present.filter((each) => each.side === side) }))
  })
  const standing = computed(() => lists.value.flatMap((list) => list.figures))
  const byId = (id: string | null | undefined): Figure | undefined =>
    figures.value.find((each) => each.id === id)

  const acting = computed(() => byId(navigation.table?.scene.fight?.encounter.acting))
  /** Someone acting out of turn. */
  const interrupter = ref<string | null>(null)
  watch([() => acting.value?.id, () => navigation.scope], () => (interrupter.value = null))
  const actor = computed(() => byId(interrupter.value) ?? acting.value)

  /** Each actor's last target, so that the next attack on it is two keys. */
  const targets = ref<Record<string, string>>({})
  const chooser = computed(() => actor.value?.id ?? navigation.scope)
  const target = computed(
    () =>
      byId(targets.value[chooser.value]) ??
      standing.value.find(({ side }) => side !== (actor.value?.side ?? 'party')) ??
      figures.value[0],
  )
  // On its next turn, an actor looks past a target that has fallen.
  watch(chooser, (id) => {
    const last = targets.value[id]
    if (!standing.value.some((each) => each.id === last)) Reflect.deleteProperty(targets.value, id)
  })

  const attacks = computed(() =>
    actor.value && target.value ? rules.value.attacks(actor.value, target.value) : [],
  )
  /** The weapon of the attack on the card; −1 if there is none. */
  const weapon = computed(() =>
    attacks.value.findIndex((each) => JSON.stringify(each) === JSON.stringify(card.action)),
  )

  function attackWith(index: number): void {
    // An actor is picked to be healed or tested, never to attack itself.
    if (target.value?.id === actor.value?.id) Reflect.deleteProperty(targets.value, chooser.value)
    const attack = attacks.value[index]
    if (!attack || !target.value) return
    targets.value[chooser.value] = target.value.id
    card.open(attack)
  }

  function aimAt(id: string): void {
    const aimed = weapon.value
    targets.value[chooser.value] = id
    if (aimed >= 0) attackWith(aimed)
  }

  function moveTarget(by: 1 | -1): void {
    const choices = standing.value.filter(({ id }) => weapon.value < 0 || id !== actor.value?.id)
    const index = choices.findIndex(({ id }) => id === target.value?.id)
    const next = choices.at((index + by) % choices.length)
    if (next) aimAt(next.id)
  }

  return {
    rules,
    figures,
    lists,
    acting,
    actor,
    interrupter,
    target,
    weapon,
    attackWith,
    aimAt,
    moveTarget,
  }
})
