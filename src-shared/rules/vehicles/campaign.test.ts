import { describe, expect, test } from 'vitest'
import { duplicateEncounter } from '../../campaign/duplicate'
import { deleteCharacter, saveCharacter } from '../../campaign/edits'
import { summariseFight } from '../../campaign/summary'
import { translate } from '../../locales/translate'
import { project } from '../../player-view/project'
import { everyone, isPartys } from '../fight/fighter'
import { runToEnd } from '../forecast/auto-player'
import { adjustableFoesOf, withFoeSize } from '../forecast/balance'
import { forecast } from '../forecast/forecast'
import { rulingOn } from '../typed-line'
import { allAboard } from './aboard'
import { Convoy } from './testing/convoy'

const withOwnVehicle = (convoy) =>
  convoy
    .edit((records) => saveCharacter(records, 'mule', convoy.vehicle('Mule'), true))
    .play({ type: 'add-characters', id: 'own', characters: ['mule'] })

const kill = (convoy, ...ids) =>
  convoy.edit(({ combatant }) => ids.forEach((id) => (combatant[id].is.state.dead = true)))

describe.each(['d100', 'wng'])('in %s', (system) => {
  test('a duplicate seats everyone in its own vehicle, as they began', () => {
    const convoy = new Convoy(system).getIn(1, 2).play({ type: 'start-fight' })
    convoy.play({ type: 'get-out', who: 'guard-1' }).play({ type: 'get-in', who: 'party-1' })
    convoy.edit((records) =>
      duplicateEncounter(records, 'fight', { id: 'copy', name: 'Copy' }, convoy.script.changes),
    )
    convoy.scope = 'copy'
    const vehicle = everyone(convoy.situation).find(({ name }) => name === 'Hauler')
    expect(vehicle.side).toBe('foes')
    expect(Object.fromEntries(allAboard(vehicle).map(({ id, name }) => [name, convoy.seatOf(id)]))).toEqual({
      'guard 1': 'driver',
      'guard 2': 'crew-1',
    })
  })

  test('the party’s vehicle is on its side but is no player’s character, and deleting it lets everyone out', () => {
    const convoy = withOwnVehicle(new Convoy(system)).play({ type: 'get-in', who: 'party-1' })
    const mule = convoy.fighter('own-1')
    expect([mule.side, mule.player, isPartys(mule)]).toEqual(['party', false, true])
    expect(allAboard(mule).map(({ name }) => name)).toEqual(['Wren'])
    expect(convoy.edit((records) => deleteCharacter(records, 'mule')).seatOf('party-1')).toBeUndefined()
  })

  test('healing a vehicle is called repair', () => {
    const convoy = withOwnVehicle(new Convoy(system))
    convoy.play(rulingOn(convoy.fighter('own-1'), 'heal'))
    expect(translate('en', convoy.script.changes.at(-1).label)).toBe('Mule: Repair')
    const offers = convoy.situation.rules.rulings(convoy.fighter('own-1'))
    expect(offers.map(({ text }) => translate('en', text))).toContain('Repair')
  })

  test('an empty vehicle does not keep a fight from being won', () => {
    const convoy = kill(new Convoy(system, { guards: 1 }).getIn(1).play({ type: 'start-fight' }), 'guard-1')
    const { records, changes } = convoy.play({ type: 'end-fight' }).script
    const { outcome, groups } = summariseFight({ id: 'fight', records, changes })
    expect(outcome.key).toBe('summary.won')
    expect(groups.map(({ text }) => text.key)).toEqual(['summary.defeated', 'summary.vehicles-left'])
  })

  describe('the forecast', () => {
    const tallyOf = (convoy) => runToEnd(forecast(convoy.situation, 10, { end: 5 }))

    test('counts an empty vehicle as no foe, and the party’s as no member', () => {
      expect(tallyOf(new Convoy(system, { guards: 0 })).won).toBe(5)
      const alone = withOwnVehicle(new Convoy(system)).play({ type: 'remove', who: 'party-1' })
      expect(tallyOf(alone)).toMatchObject({ lost: 5, downed: {}, dead: {} })
    })

    test('lets those with nothing to fire get out and fight', () => {
      expect(tallyOf(new Convoy(system, { guards: 4 }).getIn(1, 2, 3, 4)).lost).toBeGreaterThan(0)
    })

    test('is balanced by the passengers, who stay aboard', () => {
      const { situation } = new Convoy(system).getIn(1, 2, 3)
      expect(adjustableFoesOf(situation).map(({ id }) => id)).toEqual(['guard-3'])
      const { combatants } = withFoeSize(situation, 'guard-3', 2, 'more').scene.fight
      expect(combatants['more-1'].aboard).toEqual({ vehicle: 'hauler-1', seat: 'passenger' })
    })
  })

  test('the players see a vehicle with its occupants under it, but not one who is hidden', () => {
    const convoy = new Convoy(system).getIn(3, 1, 2).play({ type: 'hide', who: 'guard-2' })
    const { fighters } = project(convoy.play({ type: 'start-fight' }).situation, [], '')
    const seats = fighters.slice(fighters.findIndex(({ vehicle }) => vehicle) + 1).slice(0, 2)
    const driver = system === 'd100' ? 'Driver' : 'Pilot'
    expect(seats.map(({ seat }) => translate('en', seat)).sort()).toEqual(['Crew', driver])
    expect(fighters.flatMap(({ place }) => place ?? []).sort()).toEqual([1, 2, 3])
  })
})

test('the party’s vehicle does not raise the limit of Glory', () => {
  const convoy = new Convoy('wng')
  convoy.edit((records) => {
    for (const id of 'abcde') saveCharacter(records, id, convoy.blanks.blankCreature(id, id), true)
  })
  const limits = () => convoy.situation.rules.pools(convoy.situation).map(({ max }) => max)
  const before = limits()
  withOwnVehicle(convoy)
  expect(limits()).toEqual(before)
})
