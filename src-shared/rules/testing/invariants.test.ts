import { describe, expect, it } from 'vitest'
import { noRecords } from '../../campaign/records'
import { checkCard, checkedApply } from './invariants'

const flag = { kind: 'choice', id: 'a', text: '', control: { type: 'flag', value: true } }

describe('the checks of random play', () => {
  it.each([
    ['an id used twice', [flag, flag]],
    ['a sum that is no number', [{ kind: 'sum', text: '', terms: [], total: NaN }]],
    ['an unknown message', [{ kind: 'heading', text: { key: 'no.such' } }]],
    ['a message that lacks a value', [{ kind: 'heading', text: { key: 'fight.delays' } }]],
    ['an unknown rule', [{ kind: 'heading', text: '', rule: 'no.such' }]],
  ])('catch %s', (_, steps) => expect(() => checkCard({ steps })).toThrow())

  it('catch a value out of range', () => {
    const write = { key: 'world/campaign', before: null, after: { clock: -1, pools: {} } }
    expect(() => checkedApply(noRecords(), [write])).toThrow('A malformed record')
  })
})
