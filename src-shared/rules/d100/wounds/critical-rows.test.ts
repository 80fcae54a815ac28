import { describe, expect, it } from 'vitest'
import second from '../../../../resources/tables/d100-critical-second.json'
import first from '../../../../resources/tables/d100-critical.json'
import { conditionsOf, secondsLeft } from '../../fight/timer'
import { rulebookOptionsOf } from '../../option-set'
import { OPTION_SET } from '../options'
import { party, PISTOL } from './testing/gm'

// Each row is played with Vex standing by, and compared with what its data alone says should happen.

const LOCATION = { head: 'head', arm: 'leftArm', body: 'body', leg: 'leftLeg' }
const ARMOUR = 5
/** Every die shows this, but damage dice show their highest. */
const FACE = 3
/** Vex has no armour. Kael is too tough to faint, or to feel a grenade. */
const VEX_TB = 3
const KAEL = { player: true, t: 40, unnatural: { t: { plus: 40 } }, armour: ARMOUR, weapons: [PISTOL] }

const amount = (dice, face = FACE) => {
  const [, count, sides = face, bonus] = /^(?:(\d+)d(\d+))?([+-]?\d+)?$/.exec(dice)
  return Number(count ?? 0) * Math.min(face, sides) + Number(bonus ?? 0)
}

const lasts = ({ rounds, hours }) => (rounds ? 5 * amount(rounds) : hours ? 3600 * amount(hours) : Infinity)

const gains = (id, more) => (effect, who) => who.has.push({ id, lasts: lasts(effect), ...more?.(effect) })

function maims(how) {
  return (effect, who) => {
    const side = { eye: 'right', ear: 'right', nose: undefined }
    who.has.push({
      id: effect.part,
      lasts: lasts(effect),
      ...(effect.part !== 'nose' && { how, side: side[effect.part] ?? 'left' }),
      ...(effect.count && { value: amount(effect.count) }),
    })
  }
}

const OPS = {
  label: ({ en }, _who, world) => (world.label = en),
  unconscious: gains('unconscious'),
  no_run_or_charge: gains('no-run'),
  half_move_action_only: gains('hobbling'),
  move_limit: gains('move-limit', ({ metres }) => ({ value: amount(metres) })),
  disable_held: (_, who) => (who.weapon = 'disabled'),
  death: (_, who) => (who.dead = true),
  fatigue: ({ levels }, who) => (who.fatigue += amount(levels)),
  stunned: gains('stunned'),
  blinded: gains('blinded'),
  deafened: gains('deaf'),
  half_move: gains('half-move'),
  half_action_only: gains('half-action'),
  speech_impaired: gains('speech-impaired'),
  speech_drowned: gains('speech-drowned'),
  flee: gains('fleeing'),
  prone: gains('prone'),
  on_fire: gains('burning'),
  blood_loss: gains('bleeding'),
  stand_needs_full_action: gains('slow-to-stand'),
  test_penalty: gains('penalty', ({ tests, value }) => ({ tests, value })),
  risk_each_round: gains('risk', ({ percent }) => ({ value: percent })),
  useless: maims('useless'),
  broken: maims('broken'),
  lose: maims('lost'),
  characteristic(effect, who) {
    for (const name of effect.chars) {
      const mode = effect.mode.replace('_if_above_10', '')
      const value = effect.value && { value: amount(effect.value) }
      gains('drained', () => ({ characteristic: name.toLowerCase(), mode, ...value }))(effect, who)
    }
  },
  drop_held: (_, who) => (who.weapon = 'dropped'),
  destroy_held: (_, who) => (who.weapon = 'destroyed'),
  helmet_off: (_, who) => (who.armourLost = ARMOUR),
  armour_destroyed: (_, who) => (who.armourLost = ARMOUR),
  armour_reduced: ({ value }, who) => (who.armourLost = value),
  knockback(effect, who, { outcomes }) {
    outcomes.push(
      `kael is thrown ${amount(effect.metres)} m${effect.direction ? ' in a random direction' : ''}`,
    )
    who.fatigue += amount(effect.metres) * (effect.fatigue_per_metre ?? 0)
  },
  damage: ({ dice }, who) => (who.damage += Math.max(0, amount(dice, 10) - VEX_TB)),
  hit_by_held_weapon: (_, who) => (who.damage += 10 - VEX_TB),
  detonate({ delay_rounds: delay }, who, { vex }) {
    if (delay) who.has.push({ id: 'primed' })
    else vex.damage += 20 - VEX_TB
  },
  // There is no attacker here: it has a test of its own.
  follow_up_attack() {},
  test: (effect, who, world) => expectAll(world.passes ? effect.pass : effect.fail, who, world),
  if: (effect, who, world) => expectAll(world.facts ? effect.then : effect.else, who, world),
  chance: (effect, who, world) => expectAll(world.passes ? [] : effect.effects, who, world),
  roll: ({ rows }, who, world) =>
    expectAll(rows.find(({ min, max }) => min <= FACE && FACE <= max).effects, who, world),
  area(effect, who, world) {
    if (!['moving_through', 'running_or_charging'].includes(effect.who)) {
      expectAll(effect.effects, world.vex, world)
    } else who.has.push({ id: 'danger-zone', value: amount(effect.radius_m) })
  },
}

function expectAll(effects = [], who, world) {
  for (const effect of effects) OPS[effect.op](effect, who, world)
}

const byId = (a, b) => `${a.id} ${a.characteristic}`.localeCompare(`${b.id} ${b.characteristic}`)

function seen(fighter, location) {
  const { dead, fatigue, damage, armourLost, weapons } = fighter.state
  const has = conditionsOf(fighter).map((each) => ({ ...each, lasts: secondsLeft(fighter, each.until) }))
  const weapon = weapons.w1?.trouble
  return { dead, fatigue, damage, weapon, armourLost: armourLost[location] ?? 0, has: has.sort(byId) }
}

function answerTo({ id, kind, sides }, { passes, facts }) {
  if (kind === 'choice') return { if: facts, near: ['vex-1'] }[id.split('/').at(-1)]
  if (id.endsWith('/chance')) return passes ? 100 : 1
  if (sides === 100) return passes ? 1 : 100
  return id.endsWith('/damage') ? sides : FACE
}

function playOut(bench, given, luck) {
  const action = { type: 'ruling', id: 'damage', who: 'kael-1' }
  const { steps } = bench.preview(action, given)
  const open = steps.filter((step) => step.id && !(step.id in given) && answerTo(step, luck) !== undefined)
  if (open.length === 0) return bench.play(action, given)
  return playOut(bench, { ...given, [open[0].id]: answerTo(open[0], luck) }, luck)
}

const rowsOf = (tables) =>
  Object.entries(tables).flatMap(([type, parts]) =>
    Object.entries(parts).flatMap(([part, rows]) => rows.map((row, index) => [type, part, index + 1, row])),
  )
const LUCK = [true, false].flatMap((passes) => [true, false].map((facts) => ({ passes, facts })))

/** A row with no test or no fact plays the same whichever way those would go. */
function luckFor(effects) {
  const json = JSON.stringify(effects)
  return LUCK.filter(
    ({ passes, facts }) => (passes || /"(test|chance)"/.test(json)) && (facts || json.includes('"if"')),
  )
}

describe.each([
  ['first', rowsOf(first)],
  ['second', rowsOf(second)],
])('wounds.critical, the %s table', (criticals, ROWS) => {
  it('has 160 rows', () => expect(ROWS).toHaveLength(160))

  it.each(ROWS)('%s, %s, row %i does what it lists and no more', (type, part, row, effects) => {
    const location = LOCATION[part]
    const bench = party(
      {},
      { ...rulebookOptionsOf(OPTION_SET), criticals },
      { vex: { player: true, wounds: 200 }, kael: KAEL },
    )
    // Outside its own turn, so that a round is a round.
    const { scene } = bench.set('kael', { damage: 9 + row }).edit(({ fight }) => {
      fight.encounter.acting = null
    })

    for (const luck of luckFor(effects)) {
      const whole = { dead: false, fatigue: 0, weapon: undefined, armourLost: 0 }
      const kael = { ...whole, damage: 10 + row, has: [] }
      const world = { ...luck, vex: { ...whole, damage: 0, has: [] }, outcomes: [] }
      expectAll(effects, kael, world)

      bench.scene = scene
      const { outcomes } = playOut(bench, { type, location }, luck)
      expect(outcomes).toEqual(expect.arrayContaining(world.outcomes))
      expect(outcomes.join('\n')).toContain(`) — ${world.label}`)
      for (const [name, expected] of Object.entries({ kael, vex: world.vex })) {
        expected.has.sort(byId)
        expect(seen(bench.fighter(name), location), `${name} ${JSON.stringify(luck)}`).toMatchObject(expected)
      }
    }
  })
})
