import { describe, expect, test } from 'vitest'
import { translate } from '../locales/translate'
import { everyone, fighterById } from '../rules/fight/fighter'
import { LASTING, RULE_SETS } from '../rules/games'
import { resolve } from '../rules/resolve'
import { PAUSED, PLANNED } from '../samples'
import { spendXp, treat, withCureRecorded, xpSpent } from './character-events'
import { firstInvalidKey, conflictingKeys } from './change'
import { duplicateEncounter } from './duplicate'
import { deleteEncounter } from './edits'
import { Sample } from './testing/sample'

describe('a duplicate', () => {
  async function duplicate(sample, source) {
    const [before, history] = [sample.records, await sample.changesOf(source)]
    sample.edit('', (records) => duplicateEncounter(records, source, { id: 'copy', name: 'Copy' }, history))
    const { writes } = sample.changes.at(-1)
    expect(firstInvalidKey(writes) ?? conflictingKeys(before, writes)[0]).toBeUndefined()
    // It must share no record with its source.
    sample.edit('', (records) => deleteEncounter(records, source))
    return Object.values(sample.situation('copy').scene.fight.combatants)
  }
  const named = (cast, name) => cast.find(({ is }) => is.name === name)

  test.each(['d100', 'wng'])(
    'of a %s fight is a plan with whole foes, and the party as it is',
    async (system) => {
      const sample = new Sample(system)
      const { character } = sample.records
      sample.play(PAUSED, { type: 'end-fight' })
      const names = everyone(sample.situation(PAUSED)).map(({ name }) => name)
      await duplicate(sample, PAUSED)

      const rules = RULE_SETS[system]
      const cast = everyone(sample.situation('copy'))
      expect(sample.records.encounter.copy).toMatchObject({ status: 'planned', round: 0, acting: null })
      expect(cast.map(({ name }) => name)).toEqual(names)
      const foes = cast.filter(({ player }) => !player)
      expect(
        foes.filter((each) => rules.isOut(each) || rules.gauge(each).value < rules.gauge(each).max),
      ).toEqual([])
      expect(foes.map((each) => rules.gauge(each).max)).toContain(system === 'd100' ? 30 : 12)
      expect(cast.map(({ combatant }) => [combatant.initiative, combatant.acted])).toEqual(
        cast.map(() => [null, 0]),
      )
      expect(Object.keys(sample.records.character)).toEqual(Object.keys(character))
    },
  )

  test('keeps sides and changed stat blocks, and who was hidden or late before the fight began', async () => {
    const sample = new Sample('d100')
    const change = (recipe) => sample.edit('', (records) => recipe(records.combatant, records), PLANNED)
    change((cast, { statBlock }) => {
      Object.assign(cast['planned-snuffer-1'], { hidden: true, arrives: 3 })
      cast['planned-mother-tallow-1'].side = 'party'
      statBlock['planned-snuffer'].wounds = 77
    })
    sample.play(PLANNED, { type: 'start-fight' })
    change((cast) => Object.assign(cast['planned-snuffer-1'], { hidden: undefined, arrives: undefined }))
    sample.changes.at(-1).round = 3

    const cast = await duplicate(sample, PLANNED)
    const snuffer = named(cast, 'Snuffer')
    expect([snuffer.hidden, snuffer.arrives, named(cast, 'Mother Tallow').side]).toEqual([true, 3, 'party'])
    expect(sample.records.statBlock[snuffer.is.statBlock].wounds).toBe(77)
  })

  test('gives limited abilities their uses again', async () => {
    const sample = new Sample('d100')
    const uses = { 'fight/gift': { period: 0, times: 1 } }
    sample.edit('', ({ combatant }) => Object.assign(combatant['paused-flame-reader-1'], { uses }), PAUSED)
    expect((await duplicate(sample, PAUSED)).flatMap((each) => each.uses ?? [])).toEqual([])
  })

  test('of a plan keeps the wounds that the GM gave a foe beforehand', async () => {
    const sample = new Sample('d100')
    sample.rule('adjust', 'planned-snuffer-1', { gauge: 5 }, PLANNED)
    expect(named(await duplicate(sample, PLANNED), 'Snuffer').is.state.damage).toBe(7)
  })
})

describe.each([
  ['d100', 'wren', { injury: 'eye' }, 'Bionic fitted: Right eye lost'],
  ['wng', 'pike', { part: 'torso' }, 'Bionic fitted: Traumatic Injury: torso'],
])('in %s', (system, who, injury, event) => {
  test('a bionic ends an injury, and is recorded', () => {
    const sample = new Sample(system)
    const injuries = () => LASTING[system].injuries(fighterById(sample.situation('campaign'), who))
    sample.rule('injury', who, injury, 'campaign')
    expect(injuries()).toMatchObject([{ replaceable: true }])
    sample.edit('', (records) => treat(records, who, injuries()[0], 'bionic'))
    expect(injuries()).toEqual([])
    expect(sample.records.character[who].annals.map(({ text }) => translate('en', text))).toEqual([event])
  })

  test.each(['campaign', PAUSED])('the ✕ on an injury’s tag is recorded as a cure, in %s', (scope) => {
    const sample = new Sample(system)
    sample.rule('injury', who, injury, 'campaign')
    const situation = sample.situation(scope)
    const fighter = everyone(situation).find(({ id, combatant }) => (combatant?.is.character ?? id) === who)
    const [{ text, cure }] = LASTING[system].injuries(fighter)
    const { action } = RULE_SETS[system]
      .tags(fighter)
      .find(({ action }) => action?.condition === cure.condition)
    const { scene } = resolve(situation.scene, action, { options: situation.options, seed: '', answers: {} })
    const { annals } = withCureRecorded(situation, action, scene).characters[who]
    expect(annals.map((each) => translate('en', each.text))).toEqual([`Cured: ${translate('en', text)}`])
  })

  test('XP spent adds up', () => {
    const sample = new Sample(system)
    for (const xp of [100, 250]) sample.edit('', (records) => spendXp(records, who, xp, ''))
    expect(xpSpent(sample.records.character[who])).toBe(350)
  })
})
