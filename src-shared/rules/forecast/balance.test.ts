import { produce } from 'immer'
import { expect, test } from 'vitest'
import { blankCreature } from '../d100/creature'
import { Bench } from '../d100/testing/bench'
import { adjustableFoesOf, withFoeSize } from './balance'
import { autoPlayer } from './auto-player'
import { fightersOf } from './simulated-fight'

const creature = blankCreature('deserter', 'Deserter')

/** A planned fight, with each batch added as the line that musters foes adds it. */
function planned(batches, edit = () => undefined) {
  const { situation } = new Bench({ hero: { side: 'party', player: true } }).unstart()
  const scene = produce(situation.scene, (scene) => {
    const act = autoPlayer({ ...situation, scene }, { face: () => 1 })
    for (const batch of batches) act({ type: 'add-creatures', creature, side: 'foes', count: 1, ...batch })
    edit(scene.fight.combatants)
  })
  return { ...situation, scene }
}

const RABBLE = { id: 'rabble', count: 5 }
const BOSS = { id: 'boss', named: true, hidden: true }
const foes = (situation) => fightersOf(situation).filter(({ side }) => side === 'foes')
const named = (situation) => foes(situation).flatMap(({ id, state }) => (state.suddenDeath ? [] : id))

test.each([
  ['last', [RABBLE, BOSS]],
  ['first', [BOSS, RABBLE]],
])('a boss that was added %s is neither removed nor copied with its like', (_, batches) => {
  for (const size of [2, 8]) {
    const situation = withFoeSize(planned(batches), 'rabble-1', size, 'new')
    expect(foes(situation)).toHaveLength(size + 1)
    expect(named(situation)).toEqual(['boss-1'])
    expect(foes(situation).filter(({ combatant }) => combatant.hidden)).toHaveLength(1)
  }
})

test.each([
  ['named', { named: true }],
  ['hidden', { hidden: true }],
  ['late', { arrives: 3 }],
  ['of a third side', { side: 'others' }],
  ['renamed', {}, (all) => (all['odd-1'].is.name = 'Sergeant Kord')],
  ['hurt', {}, (all) => (all['odd-1'].is.state.damage = 4)],
])('a foe that is %s is a kind of its own', (_, how, edit) => {
  const foes = adjustableFoesOf(planned([RABBLE, { id: 'odd', ...how }], edit))
  expect(foes.map(({ size }) => size).sort()).toEqual([1, 5])
})

test('like foes are one kind, though they were added apart', () => {
  expect(adjustableFoesOf(planned([{ id: 'first' }, RABBLE])).map(({ size }) => size)).toEqual([6])
})
