import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyWrites, inverse, firstInvalidKey } from './change'
import { mergeNote, noteOn, writeNote } from './notes'
import { CampaignBuilder } from './testing/campaign-builder'

const WORDS = 'Инквизитор ждёт у шлюза, а с ним 😈 и десять стражей.\n'

/** The bytes of all changes, for a note typed with a pause every 30 letters. `at` says where the caret is. */
function costOfTyping(length, at) {
  const builder = new CampaignBuilder()
  const letters = [...WORDS.repeat(length / 40)].slice(0, length)
  let text = ''
  for (let typed = 0; typed < length; typed += 30) {
    const caret = at(text)
    text = text.slice(0, caret) + letters.slice(typed, typed + 30).join('') + text.slice(caret)
    builder.edit((draft) => writeNote(draft, 'campaign', text))
  }
  expect(noteOn(builder.records, 'campaign')).toBe(text)
  return Buffer.byteLength(JSON.stringify(builder.changes))
}

test.each([
  ['at its end', (text) => text.length],
  ['above its last lines', (text) => Math.max(0, text.length - 30)],
])('a note typed %s costs in step with its length', (_where, at) => {
  expect(costOfTyping(12_000, at)).toBeLessThan(4.5 * costOfTyping(3_000, at))
})

test('after any edits a note reads as typed, is undone exactly, and leaves other notes alone', () => {
  const unit = fc.constantFrom('a', 'b', '\n', '😈', 'ж'.repeat(90))
  const edit = fc.record({ at: fc.nat(), cut: fc.nat(300), text: fc.string({ unit, maxLength: 8 }) })
  const property = fc.property(fc.array(edit, { maxLength: 15 }), (edits) => {
    const builder = new CampaignBuilder()
    builder.edit((draft) => writeNote(draft, 'a-1', 'Another note'))
    let letters = []
    for (const { at, cut, text } of edits) {
      const before = letters.join('')
      letters = letters.toSpliced(at % (letters.length + 1), cut % 3 ? 0 : cut, ...text)
      const { writes } = builder.edit((draft) => writeNote(draft, 'a', letters.join('')))
      expect([noteOn(builder.records, 'a'), firstInvalidKey(writes)]).toEqual([letters.join(''), undefined])
      expect(writes.length > 0).toBe(before !== letters.join(''))
      const undone = structuredClone(builder.records)
      applyWrites(undone, inverse(writes))
      expect(noteOn(undone, 'a')).toBe(before)
    }
    expect(noteOn(builder.records, 'a-1')).toBe('Another note')
  })
  fc.assert(property, { seed: 13, numRuns: 60 })
})

test('two parts that a lost change left with one order can still be typed between', () => {
  const builder = new CampaignBuilder()
  const part = (id) => ({ id, subject: 'a', order: 'a0', text: id.repeat(160) })
  builder.edit((draft) => (draft.notePart = { x: part('x'), y: part('y') }))
  const text = noteOn(builder.records, 'a').replace(/^.{160}/, '$& between ')
  builder.edit((draft) => writeNote(draft, 'a', text))
  expect(noteOn(builder.records, 'a')).toBe(text)
})

test.each([
  ['no sync', 'Old.', 'New. Old.', 'Old.', 'New. Old.'],
  ['words added in the middle', 'A door.', 'A red door.', 'A gate.', 'A gate.\nred '],
  ['only a deletion', 'A red door.', 'A door.', 'A gate.', 'A gate.'],
  ['a note that the sync emptied', 'Old', 'Old 😀', '', ' 😀'],
])('a note merges with %s', (_case, base, typed, stored, merged) => {
  expect(mergeNote(base, typed, stored)).toBe(merged)
})
