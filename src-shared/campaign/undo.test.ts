import { expect, test } from 'vitest'
import { entriesOf, entryOf, stacksOf } from './undo'

const change = (id, fields) => ({ id, parent: 'p', scope: 'a', label: id, steps: [], writes: [], ...fields })

/** `a b -b +b` does a and b, undoes b, and redoes it. */
const entries = (story) =>
  story.split(' ').flatMap((word, index) => {
    const as = { '-': 'undo', '+': 'redo' }[word[0]]
    const changes = word
      .slice(1)
      .split(',')
      .map((id) => ({ id, scope: 'a' }))
    return entriesOf(as ? change(`r${index}`, { reverts: { as, changes } }) : change(word))
  })
const ids = ({ done, undone }) => [done, undone].map((stack) => stack.map(({ id }) => id).join(' '))

test.each([
  ['undo takes the newest change', 'a b -b', ['a', 'b']],
  ['redo takes the last one undone', 'a b -b -a +a', ['a', 'b']],
  ['a redone change can be undone again', 'a -a +a -a', ['', 'a']],
  ['undoing a change that was lost takes no other in its place', 'a -lost', ['a', '']],
  ['one undo may take several changes', 'a b c -c,b', ['a', 'c b']],
  ['and so may one redo', 'a b c -c,b +b,c', ['a b c', '']],
  ['a new change ends what could be redone', 'a b -b c', ['a c', '']],
])('%s', (_rule, story, stacks) => expect(ids(stacksOf(entries(story)))).toEqual(stacks))

test('founding the campaign cannot be undone', () => {
  expect(ids(stacksOf([entryOf(change('first', { parent: null })), ...entries('a')]))).toEqual(['a', ''])
})

test('undo passes by a stand-in, and the picking of a side', () => {
  const mending = [change('lost', { standIn: true }), change('picked', { settles: [] })].map(entryOf)
  expect(ids(stacksOf([...entries('a'), ...mending]))).toEqual(['a', ''])
})

test('stacks go on from earlier ones, and leave those alone', () => {
  const earlier = stacksOf(entries('a b'))
  expect(ids(stacksOf(entries('-b'), earlier))).toEqual(['a', 'b'])
  expect(ids(earlier)).toEqual(['a b', ''])
})

test('an entry is marked if a die or a total was typed', () => {
  const typed = (roll) => entryOf(change('a', { steps: [{ kind: 'roll', dice: [], ...roll }] })).typed
  expect(typed({ dice: [{ source: 'rolled' }] })).toBe(false)
  expect(typed({ dice: [{ source: 'rolled' }, { source: 'typed' }] })).toBe(true)
  expect(typed({ typedTotal: true })).toBe(true)
})
