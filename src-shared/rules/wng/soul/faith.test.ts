import { describe, expect, it } from 'vitest'
import { translate } from '../../../locales/translate'
import { duel, MISS, odds } from '../attack/testing/duel'
import { blankPower } from '../psychic/library'
import { press } from '../testing/abilities'
import { faithLeft } from './faith'

const talent = (name, fields) => ({ name, text: '', ruin: null, ...fields })

/** Vex, of Rank 2, has these talents and an ally, Pia. The Ork knows Smite. */
function faithful(...abilities) {
  const ork = { weapons: [blankPower('', 'Smite')], willpower: 9 }
  const pia = { player: true, wounds: 20, shock: 20, weapons: [{}] }
  return duel({}, { vex: { rank: 2, wounds: 20, abilities }, pia, ork }, { tier: '3' })
}

describe('wng.faith', () => {
  it('three talents are 3, two uses leave 1, and a Respite brings back 3', () => {
    const own = talent('Hymn', { kind: 'faith', text: 'All take heart.' })
    const bench = faithful(own, talent('Shield of Faith'), talent('Щит веры'))
    const left = () => faithLeft(bench.fighter('vex'))
    expect(bench.tags('vex')).toEqual(['Faith 3/3'])
    press(bench, 'vex')
    expect(press(bench, 'vex').outcomes).toContain('vex · Hymn: All take heart.')
    bench.leaveFight()
    expect(left()).toBe(1)
    bench.command('respite')
    expect(left()).toBe(3)
  })

  it('Bolstering Purity passes a Corruption test', () => {
    const bench = faithful(talent('Bolstering Purity'))
    press(bench, 'vex')
    expect(bench.ruling('corruption', 'pia', { dn: 20 }).asked('pool')).toEqual([])
  })

  it.each([
    ['Consecrated Light', (bench) => bench.ruling('corruption', 'pia')],
    ['Divine Guidance', (bench) => bench.attack('pia', 'ork', MISS)],
  ])('%s is 2 × Rank more dice', (name, roll) => {
    const bench = faithful(talent(name))
    press(bench, 'vex')
    expect(odds(roll(bench)).dice).toBe(7)
  })

  it('Inspired Blessing recovers 1d3 + 2 × Rank Shock', () => {
    const bench = faithful(talent('Inspired Blessing')).set('pia', { shock: 9 })
    const card = press(bench, 'vex', { shock: 2 })
    expect(bench.fighter('pia').state.shock).toBe(3)
    expect(
      card
        .asked('shock')
        .map(({ text }) => translate('en', text))
        .toSorted(),
    ).toEqual(['pia: Inspired Blessing', 'vex: Inspired Blessing'])
  })

  it('Martyr’s Tears takes Tier Wounds to heal twice as many', () => {
    const bench = faithful(talent('Martyr’s Tears')).set('pia', { wounds: 9 })
    press(bench, 'vex')
    expect(['vex', 'pia'].map((name) => bench.fighter(name).state.wounds)).toEqual([3, 3])
  })

  it('Righteous Wrath is 2 Wrath, of which 1 may go to an ally', () => {
    const bench = faithful(talent('Righteous Wrath'))
    press(bench, 'vex')
    expect(['vex', 'pia'].map((name) => bench.fighter(name).state.wrath)).toEqual([3, 3])
  })

  it('Shield of Faith ignores a power', () => {
    const bench = faithful(talent('Shield of Faith'))
    bench.attack('ork', 'vex', { wrath: 4, pool: 4, 'use-shield-of-faith-1': true })
    expect([bench.fighter('vex').state.wounds, faithLeft(bench.fighter('vex'))]).toEqual([0, 0])
  })

  it('Shield of Faith spares an ally from one power, for 2', () => {
    const bench = faithful(talent('Shield of Faith'), talent('Righteous Wrath'))
    bench.play(bench.rules.rulings(bench.fighter('vex')).at(-1).action)
    bench.attack('ork', 'pia', { wrath: 4, pool: 4 })
    bench.attack('ork', 'pia', { wrath: 4, pool: 4, amount: 2 })
    expect([bench.fighter('pia').state.wounds, faithLeft(bench.fighter('vex'))]).toEqual([2, 0])
  })
})
