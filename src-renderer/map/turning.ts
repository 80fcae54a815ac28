import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { fighterById } from '@shared/rules/fight/fighter'
import { figureOf } from '@shared/rules/space/map-rules'
import { facingAlong, TURN } from '@shared/rules/space/map/facing'
import { centreOf } from '@shared/rules/space/map/geometry'
import type { Point } from '@shared/rules/space/map/schema'
import { carrierOf, isVehicle } from '@shared/rules/vehicles/aboard'
import { useCard } from '../card/card'
import { useNavigation } from '../core/navigation'
import { useSelection } from '../tracker/selection'
import { useMoving } from './moving'

/** Turning a vehicle on the spot, by a key or by dragging its front. */
export const useTurning = defineStore('map-turning', () => {
  const [navigation, selection, moving, card] = [useNavigation(), useSelection(), useMoving(), useCard()]

  /** The one that the keys turn: that which the arrows would move, or else the target. */
  const vehicle = computed(() =>
    [moving.mover, selection.target && carrierOf(selection.target)].find((each) => each && isVehicle(each)),
  )
  /** The turn that is being dragged. */
  const dragged = shallowRef<{ who: string; facing: number }>()

  function turn(steps: number): void {
    const [who, figure] = [vehicle.value?.id, vehicle.value && figureOf(vehicle.value)]
    if (who && figure) card.run({ type: 'turn-figure', who, facing: (figure.facing ?? 0) + steps * TURN })
  }

  function dragTowards(who: string, point: Point): void {
    const figure = navigation.situation && figureOf(fighterById(navigation.situation, who))
    if (figure) dragged.value = { who, facing: facingAlong([centreOf(figure), point]) }
  }

  function finish(isKept: boolean): void {
    const made = dragged.value
    dragged.value = undefined
    if (!made || !isKept) return
    card.open({ type: 'turn-figure', ...made })
    card.apply()
  }

  return { vehicle, dragged, turn, dragTowards, finish }
})
