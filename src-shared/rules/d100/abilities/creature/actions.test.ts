import { describe, expect, it } from 'vitest'
import { halvesLeft, reactionsLeft } from '../../economy'
import { Gifted } from '../../testing/abilities'
import { PISTOL, SWORD } from '../../testing/duel'

const left = (bench, who = 'a') => halvesLeft(bench.fighter(who))

describe('initiative', () => {
  function initiative(name, spec, dice, who = 'a', more = {}) {
    const bench = new Gifted(name, spec).unstart()
    bench.play({ type: 'start-fight' }, { [`initiative/${who}-1/roll`]: dice, ...more })
    return bench.fighter(who).combatant.initiative
  }

  it.each([
    ['talent.lightning-reflexes', 'Lightning Reflexes', { ag: 42 }, 5, 13],
    [
      'talent.lightning-reflexes, Unnatural',
      'Lightning Reflexes',
      { ag: 42, unnatural: { ag: { times: 2 } } },
      5,
      17,
    ],
    ['talent.lightning-reflexes, second', 'Lightning Reflexes', { ag: 42, family: 'second' }, [3, 8], 12],
    ['talent.paranoia', 'Paranoia', {}, 5, 10],
    ['talent.combat-sense', 'Combat Sense', { per: 50 }, 5, 10],
    ['talent.combat-sense, when lower', 'Combat Sense', { per: 20 }, 5, 8],
    ['talent.constant-vigilance', 'Constant Vigilance (Intelligence)', { int: 50, per: 60 }, [3, 8], 13],
    [
      'talent.constant-vigilance, when lower',
      'Постоянная бдительность (Восприятие)',
      { per: 20 },
      [8, 3],
      10,
    ],
  ])('%s', (_key, name, spec, dice, total) => expect(initiative(name, spec, dice)).toBe(total))

  it.each([
    ['first', 9, 7],
    ['second', 10, 8],
  ])('talent.combat-formation, %s family: an ally gets %i, and it %i', (family, ally, own) => {
    const of = (who) => initiative('Combat Formation', { int: 50, family }, 4, who)
    expect([of('ally'), of('a'), of('foe')]).toEqual([ally, own, 7])
  })

  it.each([
    [30, []],
    [31, ['Surprised · 1 round']],
  ])('talent.rapid-reaction: Agility 30 and a roll of %i leave %j', (test, tags) => {
    const bench = new Gifted('Rapid Reaction').unstart()
    bench.play({ type: 'start-fight' }, { surprised: ['a-1'], 'test/test': test })
    expect(bench.tags('a')).toEqual(tags)
  })
})

describe('weapons', () => {
  const jammed = { fired: 0, trouble: 'jammed' }
  const troubles = (bench, who) => Object.values(bench.fighter(who).state.weapons).map((each) => each.trouble)

  it.each([
    ['Quick Draw', 'w1', 2],
    ['Quick Draw', 'w2', 2],
    ['Quick Draw', 'w3', 1],
    [[], 'w1', 1],
  ])('talent.quick-draw: with %j, readying %s leaves %i Half Actions', (names, weapon, halves) => {
    const bench = new Gifted(names, { weapons: [PISTOL, SWORD, { class: 'heavy' }] })
    bench.manoeuvre('ready', 'a', { weapon })
    expect(left(bench)).toBe(halves)
  })

  it.each([
    [1, 0],
    [2, 1],
    [4, 2],
  ])('talent.rapid-reload: %i Half Actions become %i', (reload, halves) => {
    const bench = new Gifted('Rapid Reload', { player: true, weapons: [{ ...PISTOL, clip: 6, reload }] })
    const card = bench.set('a', { weapons: { w1: { fired: 6 } } }).manoeuvre('reload', 'a')
    expect([2 - left(bench), card.warnings]).toEqual([halves, []])
  })

  it('talent.technical-knock clears a jam as a Half Action with no test, once a round', () => {
    const bench = new Gifted('Technical Knock', { weapons: [PISTOL, PISTOL] })
    bench.set('a', { weapons: { w1: { ...jammed }, w2: { ...jammed } } })
    expect(bench.press().needs).toEqual([])
    expect([troubles(bench, 'a'), left(bench)]).toEqual([[undefined, 'jammed'], 1])
    expect(bench.press().warnings).toContain('Technical Knock has no uses left.')
  })

  it.each([
    [20, [undefined, undefined, 'jammed']],
    [21, ['jammed', 'jammed', 'jammed']],
  ])('talent.gun-blessing: Intelligence 20 and a roll of %i leave %j', (test, after) => {
    const bench = new Gifted('Gun Blessing', { int: 20, ally: { weapons: [PISTOL, PISTOL, PISTOL] } })
    bench
      .set('ally', { weapons: { w1: { ...jammed }, w2: { ...jammed }, w3: { ...jammed } } })
      .press({ test })
    expect([troubles(bench, 'ally'), left(bench)]).toEqual([after, 0])
  })
})

describe('cries and rites', () => {
  it('talent.feedback-screech leaves one Half Action to those who fail', () => {
    const bench = new Gifted('Feedback Screech')
    bench.press({ 'ally-1/test/test': 30, 'foe-1/test/test': 31 })
    expect([left(bench), left(bench, 'ally'), left(bench, 'foe')]).toEqual([0, 2, 1])
    bench.nextRound()
    expect(bench.tags('foe')).toEqual([])
  })

  it('talent.rite-of-awe costs a human who fails 10 on the next test only', () => {
    const bench = new Gifted('Rite of Awe', { ally: { traits: ['Tyranid'] } })
    expect(bench.press({ test: 90 }).needs).toEqual([30])
    const next = () => bench.test('ag', null, {}, 'foe').needs
    expect([next(), next(), left(bench)]).toEqual([[20], [30], 1])
  })

  it('talent.rite-of-fear is Fear (1) to humans', () => {
    const bench = new Gifted('Rite of Fear', { others: { beast: { side: 'party', traits: ['Bestial'] } } })
    expect(bench.press({ test: 35, shock: 40 }).needs).toEqual([30])
    expect([bench.tags('foe'), left(bench)]).toEqual([['−10 to all tests · until it snaps out'], 1])
  })

  it('talent.war-cry is Fear (1) for free, and 1 Fatigue after the fight', () => {
    const bench = new Gifted('War Cry', { family: 'second' })
    expect([bench.press({ test: 1 }).needs, left(bench)]).toEqual([[30], 2])
    expect(bench.fighter('a').state.fatigue).toBe(0)
    bench.play({ type: 'end-fight' })
    expect(bench.fighter('a').state.fatigue).toBe(1)
  })

  it('talent.baleful-dirge costs 10 on the next test, and a pass holds for the fight', () => {
    const bench = new Gifted('Baleful Dirge', { ally: { wp: 45 }, family: 'second' })
    expect(bench.press({ test: 40 }).needs).toEqual([45, 30])
    bench.nextRound()
    expect(bench.press().needs).toEqual([20])
  })
})

describe('movement', () => {
  const metres = (bench, given) =>
    bench
      .preview({ type: 'manoeuvre', id: 'move', who: 'a-1' }, given)
      .asked('pace')[0]
      .control.options.map(({ text }) => text.params.metres)

  it('talent.leap-up makes standing free', () => {
    const bench = new Gifted('Leap Up')
    bench.ruling('condition', 'a', { condition: 'prone' })
    bench.manoeuvre('stand', 'a')
    expect([bench.tags('a'), left(bench)]).toEqual([[], 2])
  })

  it.each([
    ['talent.sprint', 'Sprint', { ag: 40 }, [4, 12, 24, 48]],
    ['talent.nymune-organ', 'Hyperactive Nymune Organ', { ag: 40 }, [4, 12, 24, 48]],
    ['trait.flyer', 'Flyer (6)', { stride: 1 }, [6, 12, 36]],
    ['trait.flyer, unrated', 'Flier', { stride: 1 }, [4, 8, 24]],
    ['trait.hoverer', 'Hoverer (6)', {}, [6, 12, 36]],
    ['trait.burrower, above ground', 'Burrower (6)', {}, [3, 6, 18]],
    ['talent.printed', ['Quadruped', 'Unnatural Speed', 'Crawler'], { stride: 2 }, [5, 10, 30]],
  ])('%s', (_key, name, spec, paces) => expect(metres(new Gifted(name, spec))).toEqual(paces))

  it('trait.flyer walks on the ground, and trait.burrower digs under it', () => {
    expect(metres(new Gifted('Flyer (6)'), { 'move-if-flyer-airborne': false })).toEqual([3, 6, 18])
    expect(metres(new Gifted('Burrower (6)'), { 'move-if-burrower-underground': true })).toEqual([6, 12, 36])
  })

  it.each([
    ['talent.sprint', 'Sprint', {}, 1],
    ['talent.nymune-organ, passing', 'Hyperactive Nymune Organ', { test: 30 }, 0],
    ['talent.nymune-organ, failing', 'Hyperactive Nymune Organ', { test: 31 }, 1],
  ])('%s: a second Sprint running costs Fatigue', (_key, name, given, fatigue) => {
    const bench = new Gifted(name)
    bench.manoeuvre('move', 'a', { pace: 'sprint' })
    bench.nextRound()
    bench.manoeuvre('move', 'a', { pace: 'sprint', ...given })
    expect(bench.fighter('a').state.fatigue).toBe(fatigue)
  })

  it('talent.nymune-organ gives one more Reaction', () => {
    expect(reactionsLeft(new Gifted('Hyperactive Nymune Organ').fighter('a'))).toBe(2)
  })

  it.each([
    ['Crawler', 30],
    [[], 20],
  ])('trait.crawler: with %j, WS 30 on difficult ground is %i', (names, need) => {
    const bench = new Gifted(names, { weapons: [SWORD] })
    expect(bench.attack('a', 'foe', { surroundings: ['difficult-ground'], test: 90 }).needs).toEqual([need])
  })

  it.each([
    ['first', { test: 25 }, 2, 10],
    ['second', { damage: 6 }, 6, 2],
  ])('talent.catfall, %s family: AgB 4 and 10 m', (family, given, fallen, wounds) => {
    const bench = new Gifted('Catfall', { ag: 40, family })
    const card = bench.ruling('hazard', 'a', { hazard: 'falling', metres: 10, ...given })
    expect([card.sums[0], bench.gauge('a')]).toEqual([fallen, wounds])
  })
})

describe('healing', () => {
  function firstAid(names, patient, family, given) {
    const bench = new Gifted(names, {
      int: 40,
      skills: { Medicae: 0 },
      ally: { wounds: 12, ...patient },
      family,
    })
    const card = bench.set('ally', { damage: 10 }).manoeuvre('first-aid', 'a', { test: 5, ...given })
    return [card.needs[0], bench.gauge('ally') - 2]
  }

  it.each([
    ['talent.hardy', [], { traits: ['Hardy'] }, 'first', {}, [40, 4]],
    ['talent.autosanguine', [], { traits: ['Autosanguine'] }, 'first', {}, [40, 4]],
    ['talent.master-chirurgeon', 'Master Chirurgeon', {}, 'first', {}, [50, 2]],
    ['talent.master-chirurgeon, on light wounds', 'Master Chirurgeon', { t: 50 }, 'first', {}, [50, 4]],
    ['talent.master-chirurgeon, second', 'Master Chirurgeon', {}, 'second', {}, [50, 3]],
    ['talent.superior-chirurgeon', 'Superior Chirurgeon', {}, 'second', {}, [60, 1]],
    ['talent.enhance-healing', 'Enhance Healing', {}, 'first', { 'healing-enhance-healing-0': 3 }, [40, 4]],
  ])('%s: the Medicae target, and what first aid heals', (_key, names, patient, family, given, expected) =>
    expect(firstAid(names, patient, family, given)).toEqual(expected),
  )

  it('talent.master-chirurgeon gives its patient +20 to keep a limb', () => {
    const given = { 'test-if-master-chirurgeon-patient': true }
    expect(new Gifted('Master Chirurgeon').test('t', 'maiming', given, 'ally').needs).toEqual([50])
  })

  const resting = (names) =>
    new Gifted(names, { player: true, wounds: 12, int: 40, skills: { 'Tech-Use': 0 } })
      .leaveFight()
      .set('a', { damage: 10 })
  const aDay = { unit: 'day', care: 'active' }

  it('talent.autosanguine heals 2 a day', () => {
    const bench = resting('Autosanguine')
    bench.command('rest', aDay)
    expect(bench.gauge('a')).toBe(4)
  })

  it('talent.prosanguine heals 1d5, and on 96 stops with Autosanguine for a week', () => {
    const bench = resting(['Prosanguine', 'Autosanguine'])
    expect(bench.press({ test: 40, amount: 2 }).warnings).toEqual([])
    bench.press({ test: 96 })
    bench.command('rest', aDay)
    expect([bench.gauge('a'), bench.tags('a')]).toEqual([4, ['Implants shut down · 6 days']])
  })

  it.each([
    ['Regeneration (5)', 30, 7],
    ['Regeneration (5)', 46, 12],
    ['Regeneration', 30, 11],
  ])('trait.regeneration: %s, Toughness 45, 12 damage and a roll of %i leave %i', (name, test, damage) => {
    const bench = new Gifted(name, { t: 45, wounds: 20 }).set('a', { damage: 12 })
    bench.nextRound({ test })
    expect(bench.fighter('a').state.damage).toBe(damage)
  })

  it.each([[['Regeneration (2)']], [['Regeneration (2)', 'Regenerating (2)']]])(
    'trait.regeneration: a horde of 40 with %j goes from 27 to 31',
    (names) => {
      const bench = new Gifted(names, { magnitude: 40 })
      bench.edit(() => (bench.fighter('a').state.horde.magnitude = 27)).nextRound({ test: 1 })
      expect(bench.gauge('a')).toBe(31)
    },
  )
})
