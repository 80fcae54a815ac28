import { describe, expect, test } from 'vitest'
import { translate } from '../../locales/translate'
import { fighterById } from '../fight/fighter'
import { nextAfter } from '../fight/turns'
import { seatOffers } from './offers'
import { manningOf } from './seats'
import { Convoy } from './testing/convoy'

describe.each(['d100', 'wng'])('in %s', (system) => {
  describe('getting in', () => {
    test('fills the driver’s seat, then the crew’s, then the passengers’, and warns of too many', () => {
      const convoy = new Convoy(system, { guards: 5 })
      convoy.getIn(1, 2, 3, 4)
      expect(convoy.seats).toEqual(['driver', 'crew-1', 'passenger', 'passenger', undefined])
      expect(convoy.warnings).toEqual([])
      convoy.getIn(5)
      expect(convoy.seats[4]).toBe('passenger')
      expect(convoy.warnings).toEqual(['Hauler: 3 passengers, with room for 2'])
    })

    test('a group gives way to single fighters, and takes a place for each member', () => {
      const convoy = new Convoy(system, { guards: 1 }).add('mob', { group: 6 })
      convoy.play({ type: 'get-in', who: ['mob-1', 'guard-1'] })
      expect([convoy.seatOf('guard-1'), convoy.seatOf('mob-1')]).toEqual(['driver', 'passenger'])
      expect(convoy.warnings).toEqual(['Hauler: 6 passengers, with room for 2'])
    })

    test('from the vehicle’s row, a planned fight offers all of its side', () => {
      const convoy = new Convoy(system, { guards: 2 })
      convoy.play({ type: 'get-in', who: [], vehicle: 'hauler-1' })
      expect([...convoy.seats, convoy.seatOf('party-1')]).toEqual(['driver', 'crew-1', undefined])
    })

    test('the vehicle takes its driver’s side, and says when it has none', () => {
      const convoy = new Convoy(system)
      const manning = () => manningOf(convoy.fighter('hauler-1')).map((text) => translate('en', text))
      expect(manning()).toEqual([system === 'd100' ? 'No driver' : 'No pilot'])
      convoy.play({ type: 'get-in', who: 'party-1' })
      expect([manning(), convoy.fighter('hauler-1').side]).toEqual([[], 'party'])
    })

    test('is not offered without a vehicle', () => {
      const convoy = new Convoy(system).play({ type: 'remove', who: 'hauler-1' })
      expect(seatOffers(convoy.fighter('party-1'), undefined)).toEqual([])
      expect(() => convoy.getIn(1)).toThrow('no vehicle to get into')
    })
  })

  test('a passenger takes the seat that the driver has left; a shared seat warns', () => {
    const convoy = new Convoy(system).getIn(1, 2, 3).play({ type: 'get-out', who: 'guard-1' })
    convoy.play({ type: 'change-seat', who: 'guard-3' })
    expect(convoy.seats).toEqual([undefined, 'crew-1', 'driver'])
    expect(translate('en', convoy.script.changes.at(-1).steps.at(-1).text)).toMatch(
      /^guard 3: (Driver|Pilot)$/,
    )
    convoy.play({ type: 'change-seat', who: 'guard-3' }, { 'guard-3/seat': { choice: 'crew-1' } })
    expect(convoy.warnings).toEqual(['Hauler: More than one in a seat: Crew'])
  })

  test('a vehicle has no turn, and what lasts for its turn ends with the round', () => {
    const convoy = new Convoy(system).getIn(1, 2).play({ type: 'start-fight' })
    convoy.edit(({ combatant }) => {
      combatant['hauler-1'].reminders = [
        { text: 'Smoke', until: { ends: 'turn-end', of: 'hauler-1', turns: 1 } },
      ]
    })
    const acted = []
    while (convoy.encounter.round === 1) {
      const { acting } = convoy.encounter
      const expected = nextAfter(fighterById(convoy.situation, acting))?.id
      acted.push(acting)
      convoy.play({ type: 'next-turn' })
      if (system === 'd100') expect(convoy.encounter.acting).toBe(expected)
    }
    expect(acted.sort()).toEqual(['guard-1', 'guard-2', 'guard-3', 'party-1'])
    expect(convoy.fighter('hauler-1').combatant.reminders).toEqual([])
  })

  describe('a vehicle and its occupants', () => {
    const all = (convoy, field) =>
      ['hauler-1', 'guard-1', 'guard-2', 'guard-3'].map((id) => convoy.fighter(id).combatant[field])

    test('are hidden together, and one who is shown shows the vehicle', () => {
      const convoy = new Convoy(system).getIn(1, 2).play({ type: 'hide', who: 'hauler-1' })
      expect(all(convoy, 'hidden')).toEqual([true, true, true, undefined])
      convoy.play({ type: 'reveal', who: 'guard-2' })
      expect(all(convoy, 'hidden')).toEqual([undefined, true, undefined, undefined])
    })

    test('arrive together, whichever of them is held back', () => {
      const convoy = new Convoy(system).getIn(1, 2).play({ type: 'schedule', who: 'guard-2' })
      expect(all(convoy, 'arrives')).toEqual([2, 2, 2, undefined])
      expect(all(convoy.getIn(3), 'arrives')).toEqual([2, 2, 2, 2])
    })

    test('part when it is removed', () => {
      const convoy = new Convoy(system).getIn(1, 2).play({ type: 'remove', who: 'hauler-1' })
      expect(convoy.seats).toEqual([undefined, undefined, undefined])
    })

    test('a post that a new stat block lacks becomes a passenger’s place', () => {
      const convoy = new Convoy(system).getIn(1, 2)
      const { creature } = convoy.fighter('hauler-1')
      const restat = (vehicle) =>
        convoy.play({ type: 'restat', id: 'new', who: 'hauler-1', creature: { ...creature, vehicle } })
      expect(restat({ ...creature.vehicle, crew: 0 }).seats).toEqual(['driver', 'passenger', undefined])
      expect(() => restat(undefined)).toThrow('cannot become a creature')
    })
  })
})

test('the part that splits from a mob stays aboard', () => {
  const convoy = new Convoy('wng', { guards: 0 })
    .add('mob', { group: 6 })
    .play({ type: 'get-in', who: 'mob-1' })
  const split = convoy.situation.rules
    .rulings(convoy.fighter('mob-1'))
    .find(({ action }) => /split/.test(action.id))
  convoy.play(split.action)
  const aboard = Object.values(convoy.situation.scene.fight.combatants).flatMap((each) => each.aboard ?? [])
  expect(aboard).toEqual([
    { vehicle: 'hauler-1', seat: 'driver' },
    { vehicle: 'hauler-1', seat: 'passenger' },
  ])
})
