import { describe, expect, test } from 'vitest'
import { applyWrites, firstInvalidKey, conflictingKeys } from '../campaign/change'
import { initCampaign, noRecords, SINGLETON_ID } from '../campaign/records'
import { noteOn } from '../campaign/notes'
import { sceneOf } from '../campaign/scene'
import { abilitiesOf } from '../rules/abilities/compile'
import { everyone, fighterById } from '../rules/fight/fighter'
import { forecast } from '../rules/forecast/forecast'
import { RULE_SETS, withRules } from '../rules/games'
import { resolve } from '../rules/resolve'
import { PAUSED, PLANNED, sampleCampaign } from '.'

describe.each(['d100', 'wng'])('the %s sample', (system) => {
  const rules = RULE_SETS[system]
  const [english, russian] = ['en', 'ru'].map((language) => sampleCampaign(system, language))
  const tableOf = ({ records, settings }) =>
    withRules({ scene: sceneOf(records, PAUSED), options: settings.options })

  test('is a history that storage accepts', () => {
    const records = noRecords()
    initCampaign(records, english.settings)
    for (const { writes } of english.changes) {
      expect(firstInvalidKey(writes) ?? conflictingKeys(records, writes)[0]).toBeUndefined()
      applyWrites(records, writes)
    }
    expect(records).toEqual(english.records)
  })

  test('pauses on a player’s turn, with four standing and a horde or mob as the first target', () => {
    const situation = tableOf(english)
    const { status, round, acting } = situation.scene.fight.encounter
    const standing = everyone(situation).filter((each) => !rules.isOut(each))
    const { state } = standing.find(({ side }) => side === 'foes')
    expect([status, round, fighterById(situation, acting).player]).toEqual(['running', 2, true])
    expect(standing.filter((each) => each.player && rules.gauge(each).value > 0)).toHaveLength(4)
    expect(state.horde ?? state.mob).toBeTruthy()
    expect(english.records.encounter[PLANNED].status).toBe('planned')
  })

  test('gives each character a played ability, and the first attack shows one', () => {
    const situation = tableOf(english)
    const cast = everyone(situation)
    for (const each of cast.filter(({ player }) => player))
      expect(new Set(abilitiesOf(each).map(({ status }) => status))).toEqual(new Set(['played']))
    const actor = fighterById(situation, situation.scene.fight.encounter.acting)
    const [attack] = rules.attacks(
      actor,
      cast.find(({ side }) => side === 'foes'),
    )
    const { steps } = resolve(situation.scene, attack, { options: situation.options, seed: '', answers: {} })
    expect(steps.flatMap(({ terms = [] }) => terms).map(({ label }) => label)).toContain('Finds the range')
  })

  test('is the same fight in Russian, with every name and note in Russian', () => {
    const gauges = (sample) => everyone(tableOf(sample)).map((each) => [each.id, rules.gauge(each).value])
    expect(gauges(russian)).toEqual(gauges(english))
    const { records, settings } = russian
    const words = [
      settings.name,
      ...Object.values({ ...records.statBlock, ...records.encounter }).map(({ name }) => name),
      ...[SINGLETON_ID, PLANNED, PAUSED, ...Object.keys(records.character)].map((id) => noteOn(records, id)),
    ]
    expect(words.filter((each) => !/^[^a-z]+$/i.test(each))).toEqual([])
  })
})

test('the d100 sample plans a fight that its party is likely to win', () => {
  const { records, settings } = sampleCampaign('d100', 'en')
  const situation = withRules({ scene: sceneOf(records, PLANNED), options: settings.options })
  const { won, lost } = [...forecast(situation, 20, { end: 12 })].at(-1)
  expect(won).toBeGreaterThan(lost)
})
