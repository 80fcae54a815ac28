import { computed } from 'vue'
import { withAllAboard, isVehicle, vehicleOf } from '@shared/rules/vehicles/aboard'
import { boardersFor, vehiclesFor } from '@shared/rules/vehicles/boarding'
import { useCard } from '../../card/card'
import { bindCommands } from '../../core/commands'
import { useSelection } from '../selection'

/** Getting in and out, for the target or all the marked rows. On a vehicle's row, they are for those who ride in it. */
export function bindSeatCommands(): void {
  const [selection, card] = [useSelection(), useCard()]
  const subjects = computed(() => {
    const status = selection.target?.situation.scene.fight?.encounter.status
    return status === 'planned' || status === 'running' ? selection.subjects : []
  })
  const riders = computed(() => withAllAboard(subjects.value).filter(vehicleOf))
  const onRiders = (type: 'get-out' | 'change-seat'): { run(): void; when(): boolean } => ({
    run: () => card.run({ type, who: riders.value.map(({ id }) => id) }),
    when: () => riders.value.length > 0,
  })

  bindCommands({
    'get-in': {
      run() {
        const vehicle = (subjects.value.find(isVehicle) ?? selection.target)?.id
        card.run({
          type: 'get-in',
          who: subjects.value.flatMap((each) => (isVehicle(each) ? [] : each.id)),
          vehicle,
        })
      },
      when: () =>
        vehiclesFor(subjects.value).length > 0 || subjects.value.some((each) => boardersFor(each).length > 0),
    },
    'get-out': onRiders('get-out'),
    'change-seat': onRiders('change-seat'),
  })
}
