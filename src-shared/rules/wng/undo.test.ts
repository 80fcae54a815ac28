import { describe, expect, it } from 'vitest'
import { applyWrites, inverse } from '../../campaign/change'
import { planEncounter, saveCharacter } from '../../campaign/edits'
import { initCampaign, noRecords } from '../../campaign/records'
import { sceneOf, writesBetween } from '../../campaign/scene'
import { creature } from './testing/bench'
import { conditions, duel, give } from './testing/moves'

/** Stores a duel, plays on, and takes that last change back from the stored records. */
function undo(bench, play) {
  const records = noRecords()
  initCampaign(records, { name: 'Test', options: bench.options, typedDice: 'none' })
  planEncounter(records, 'fight', 'Fight')
  saveCharacter(records, 'vex', creature('vex'), true)
  applyWrites(records, writesBetween(sceneOf(records, 'fight'), bench.scene))

  const before = (bench.scene = sceneOf(records, 'fight'))
  play()
  const writes = writesBetween(before, bench.scene)
  applyWrites(records, writes)
  applyWrites(records, inverse(writes))
  bench.scene = sceneOf(records, 'fight')
}

describe('table.undo-pools', () => {
  it('Glory 3, a shift makes it 4, and undo 3', () => {
    const bench = duel().setPools({ glory: 3 })
    undo(bench, () => {
      bench.ruling('test', 'vex', { wrath: 4, pool: 6, 'shift-glory': true })
      expect(bench.pool('glory')).toBe(4)
    })
    expect(bench.pool('glory')).toBe(3)
  })
})

describe('table.timers', () => {
  it('undo brings back what ran out', () => {
    const bench = duel()
    give(bench, 'ork', 'blinded', { span: 'next-turn' })
    undo(bench, () => {
      bench.next()
      expect(conditions(bench, 'ork')).toEqual([])
    })
    expect([bench.acting, conditions(bench, 'ork')]).toEqual(['vex', ['blinded']])
  })
})
