<script setup lang="ts">
import { computed } from 'vue'
import { say, type Text } from '@shared/locales/message'
import { facingOnMap } from '@shared/rules/space/map/facing'
import { drawnCover, inSightOnMap, metresOnMap } from '@shared/rules/space/map/measure'
import { isVehicle } from '@shared/rules/vehicles/aboard'
import { useSelection } from '../tracker/selection'
import { useAiming } from './aiming'
import { useDrawing } from './drawing'
import { useMoving } from './moving'

/** `focused` is whether the arrow keys are the map's. */
const { focused } = defineProps<{ focused: boolean }>()
const [selection, moving, drawing] = [useSelection(), useMoving(), useDrawing()]
const aiming = useAiming()

const parts = computed((): (Text | false | undefined)[] => {
  const { mover, route, isPaid } = moving
  const [{ actor, rules }, { target }] = [selection, aiming]
  if (drawing.tool)
    return [say(drawing.tool === 'erase' ? 'map.how-to-erase' : 'map.how-to-draw', drawing.cursor)]
  if (mover && route) {
    const pace = isPaid && (rules.figures.paceFor(mover, route) ?? say('map.no-pace'))
    return [
      mover.name,
      say('map.metres', { metres: route.cost }),
      pace,
      route.isBlocked && say('map.through-wall'),
    ]
  }
  if (mover && focused) return [say('map.how-to-move', { who: mover.name })]
  const howToAim = aiming.isAsked && say('map.how-to-aim')
  if (!actor || !target || actor.id === target.id) return [say('map.how-to-start'), howToAim]
  const facing = rules.figures.hasFacings && isVehicle(target) && facingOnMap(target, actor)
  const cover = drawnCover(actor, target)
  return [
    target.name,
    say('map.metres', { metres: metresOnMap(actor, target) ?? 0 }),
    inSightOnMap(actor, target) === false && say('map.out-of-sight'),
    cover && say('map.in-cover', { n: cover.value }),
    facing && say('map.struck', { facing }),
    howToAim,
  ]
})
</script>

<template>
  <p class="dim" role="status">{{ parts.flatMap((part) => (part ? $say(part) : [])).join(' · ') }}</p>
</template>

<style scoped>
/* A fixed height, so that the map does not move under the pointer. */
p {
  display: flex;
  flex: none;
  align-items: center;
  height: 38px;
  padding: 0 10px;
  overflow: hidden;
  border-top: 1px solid var(--line);
  line-height: 17px;
}
</style>
