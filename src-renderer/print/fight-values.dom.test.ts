import { expect, test } from 'vitest'
import { onPaper } from '../testing/paper'
import { Stage } from '../testing/stage'

const paper = (stage, choices) => onPaper(stage.sheet({ rules: false, ...choices })).join(' ')

const squad = () =>
  new Stage('d100', { options: { cohesion: 'on' } })
    .character('Ada', { fate: 3 })
    .character('Bram', { characteristics: { fel: 70 } })
    .encounter('Hall', ['Ada', 'Bram'])
    .play({ type: 'downtime', id: 'mission' })

test('a sheet has Cohesion, its leader, who is in Squad Mode, and what else holds for the fight', () => {
  const stage = squad().play({ type: 'downtime', id: 'lose-cohesion' })
  const [ada] = stage.fighters
  stage.edit(({ combatant, character, encounter }) => {
    combatant[ada.combatant.id].stance.conditions.push({ id: 'squad-mode', until: { ends: 'fight-end' } })
    Object.assign(character.ada.state, { insanity: 12, corruption: 4, fateBurnt: 1 })
    Object.assign(encounter.hall, { range: 40, surroundings: ['darkness'] })
  })
  const [now, blank] = [false, true].map((blank) => paper(stage, { blank }))
  expect(now).toMatch(/Cohesion 6 of 7.*Squad Mode: ?Bram ?× Ada/)
  expect(blank).toMatch(/Cohesion 7 of 7.*Squad Mode: ?Bram ?Ada/)
  for (const value of [
    'Leader: Bram',
    'Range 40 m',
    'Darkness',
    'Insanity: 12; Corruption: 4',
    /Fate ?2 ?[^1]/,
  ])
    for (const text of [now, blank]) expect(text).toMatch(value)
})

test('a Wrath & Glory sheet has Corruption, blank or not', () => {
  const stage = new Stage('wng').character('Ada').encounter('Hall', ['Ada'])
  stage.edit(({ character }) => void (character.ada.state.corruption = 3))
  for (const blank of [false, true]) expect(paper(stage, { blank })).toContain('Corruption: 3')
})

test('the printed map tells the fallen from the living', () => {
  const stage = squad().play({
    type: 'start-map',
    id: 'map',
    grid: { columns: 20, rows: 20, metres: 1 },
    sketches: [],
  })
  stage.edit(({ character }) => void (character.ada.state.dead = true))
  const crossed = (blank) => onPaper(stage.sheet({ map: true, blank }), '.figure.out')
  expect([crossed(false).length, crossed(true).length]).toEqual([1, 0])
  expect(paper(stage, { map: true })).toContain('Ada (out of the fight)')
})
