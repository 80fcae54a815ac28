import { say, signed, type IdsOf } from '../../../locales/message'
import { granting } from '../../abilities/in-force'
import { term } from '../../fight/context'
import { now, SECONDS } from '../../fight/scene'
import { untilCured } from '../../fight/timer'
import { partOf, sideOf } from '../attack/hit/location'
import { conditionOn, has, invokes, isAirless } from '../conditions/active'
import { afflict, cure, drop } from '../conditions/afflict'
import { barsDodge, type ConditionEntry, type Flag } from '../conditions/entry'
import { mainHand } from '../conditions/injuries'
import { isMelee, type Characteristic } from '../creature'
import { gainInsanity } from '../mind/insanity'
import { chance, rollTest } from '../test'
import { recoverCharacteristics } from '../wounds/characteristic-damage'
import { rollWoundRisk } from '../wounds/critical-delayed'
import { detonate } from '../wounds/critical-bystanders'
import { wakeUp } from '../wounds/fatigue'
import { die } from '../wounds/harm'
import { PSYCHIC_CONDITIONS } from '../psychic/sustain'
import { ABILITY_CONDITIONS } from './ability-conditions'
import { SQUAD_CONDITIONS } from './squad-conditions'
import { TABLE_CONDITIONS } from './table-conditions'
import { ACTION_CONDITIONS } from './action-conditions'
import { VEHICLE_CONDITIONS } from './vehicle-conditions'
import { WEAPON_CONDITIONS } from './weapon-conditions'

const FRENZY: Partial<Record<Characteristic, number>> = { ws: 10, s: 10, t: 10, wp: 10, bs: -20, int: -20 }

const PENALISED: Record<'WS_BS' | 'BS' | 'WP' | 'Per_Int', Characteristic[]> = {
  WS_BS: ['ws', 'bs'],
  BS: ['bs'],
  WP: ['wp'],
  Per_Int: ['per', 'int'],
}

/** For a condition whose holder takes no actions, not even a Dodge. */
const inert = (...more: Flag[]): Pick<ConditionEntry, 'grants' | 'bars'> => ({
  grants: ['no-actions', ...more],
  bars: barsDodge,
})

const OUT_COLD = inert('helpless', 'out-cold')

export const CONDITIONS: Record<IdsOf<'condition'>, ConditionEntry> = {
  // What a fighter chooses to do.
  aiming: { rule: 'd100.attack-modes', tone: 'plain' },
  'all-out': { rule: 'd100.attack-modes', tone: 'plain', grants: ['no-dodge', 'no-parry'], bars: barsDodge },
  defensive: {
    rule: 'd100.attack-modes',
    tone: 'plain',
    modifyIncoming: ({ weapon }) => isMelee(weapon) && -20,
  },
  guarded: {
    rule: 'd100.attack-modes',
    tone: 'plain',
    modifyTest: ({ tags }) => tags.includes('evasion') && 10,
  },
  running: {
    rule: 'd100.actions',
    tone: 'plain',
    modifyIncoming: ({ weapon }) => (isMelee(weapon) ? 20 : -20),
  },
  'in-horde': {
    rule: 'horde.join',
    tone: 'plain',
    describe: ({ horde = '' }) => say('status.in-horde', { horde }),
  },
  frenzied: {
    rule: 'd100.frenzy',
    tone: 'warning',
    pickable: true,
    grants: ['berserk', 'fear-proof', 'stun-proof', 'tireless'],
    // Frenzy never lowers a characteristic to 0, which for Intelligence would cause a coma.
    characteristic: (key, value) => Math.max(Math.min(value, 1), value + (FRENZY[key] ?? 0)),
  },

  // What is done to a fighter.
  stunned: {
    rule: 'wounds.stunned',
    tone: 'warning',
    pickable: true,
    resistedBy: 'stun-proof',
    ...inert('disengaged'),
    modifyIncoming: () => 20,
  },
  surprised: {
    rule: 'd100.surprise',
    tone: 'warning',
    pickable: true,
    ...inert(),
    modifyIncoming: () => 30,
  },
  prone: {
    rule: 'd100.modifiers',
    tone: 'warning',
    pickable: true,
    modifyIncoming: ({ weapon }) => (isMelee(weapon) ? 10 : -10),
    modifyTest: ({ characteristic, skill }) => (skill?.id === 'dodge' ? -20 : characteristic === 'ws' && -10),
    onEnd: (holder) => drop(holder, 'slow-to-stand'),
  },
  blinded: {
    rule: 'd100.modifiers',
    pickable: true,
    bars: ({ characteristic, tags, strike }) =>
      characteristic === 'bs' ? !granting(strike?.abilities ?? [], 'senses') : tags.includes('sight'),
    modifyTest: ({ characteristic }) => characteristic === 'ws' && -30,
  },
  helpless: { rule: 'd100.modifiers', pickable: true, ...inert('helpless') },
  pinned: {
    rule: 'd100.suppression',
    tone: 'warning',
    pickable: true,
    resistedBy: 'fear-proof',
    threat: 'pinning',
    grants: ['half-action'],
    modifyTest: ({ characteristic }) => characteristic === 'bs' && -20,
    onTurnEnd(holder, self, ctx) {
      const underFire = ctx.flag({ name: 'under-fire', text: say('pinning.under-fire'), initial: true })
      const modifiers = term(say('pinning.not-under-fire'), !underFire && 30, 'd100.suppression')
      const purpose = say('purpose.unpin')
      const test = {
        rule: 'd100.suppression',
        characteristic: 'wp',
        tags: ['pinning'],
        modifiers,
        purpose,
      } as const
      if (rollTest(holder, test, ctx).passed) cure(holder, self, ctx)
    },
  },
  /** Only in a fight that was saved before Shock was applied. */
  shaken: {
    rule: 'd100.fear',
    tone: 'warning',
    describe: ({ value = 0 }) => say('status.shaken', { value }),
  },
  fatigued: {
    rule: 'd100.fatigue',
    modifyTest: (_test, _self, holder) =>
      holder.situation.options.fatigue === 'penalty' && !has(holder, 'tireless') && -10,
  },
  unconscious: {
    rule: 'd100.fatigue',
    pickable: true,
    ...OUT_COLD,
    onExpire(holder, _self, ctx) {
      if (isAirless(holder)) afflict(holder, { id: 'unconscious', until: untilCured() }, ctx)
    },
    onEnd: (holder) => wakeUp(holder),
  },
  bleeding: {
    rule: 'd100.blood-loss',
    pickable: true,
    ongoing: true,
    comingUp: ({ name }) => say('soon.bleeding', { who: name }),
    onRoundEnd(holder, _self, ctx) {
      if (conditionOn(holder, 'suspended')) return
      const text = say('status.bleeds', { who: holder.name })
      const risk = { rule: 'd100.blood-loss', text, percent: 10 } as const
      if (!chance(holder, risk, ctx)) return
      if (!invokes(holder, 'die-hard', ctx) || chance(holder, risk, ctx.at('again')))
        die(holder, risk.rule, ctx)
    },
  },
  overtaxed: { rule: 'd100.healing', tone: 'warning' },
  flailing: { rule: 'hazard.fire', ...inert() },
  spared: { rule: 'd100.fate', tone: 'good', onEnd: (holder) => wakeUp(holder) },
  ...WEAPON_CONDITIONS,
  ...ABILITY_CONDITIONS,
  ...PSYCHIC_CONDITIONS,
  ...TABLE_CONDITIONS,
  ...ACTION_CONDITIONS,
  ...SQUAD_CONDITIONS,
  ...VEHICLE_CONDITIONS,

  // A horde's panic.
  panicked: { rule: 'horde.panic' },
  withdrawing: { rule: 'horde.fighting-withdrawal', tone: 'warning' },
  'blood-mad': { rule: 'horde.blood-soaked-tide', tone: 'warning', grants: ['fearless', 'fear-proof'] },

  // From the critical tables.
  'half-action': { rule: 'wounds.critical', tone: 'warning', pickable: true, grants: ['half-action'] },
  'half-move': { rule: 'wounds.critical', tone: 'warning', pickable: true, grants: ['half-move'] },
  'slow-to-stand': { rule: 'wounds.critical', tone: 'warning', grants: ['slow-to-stand'] },
  fleeing: { rule: 'wounds.critical', tone: 'warning', pickable: true },
  'speech-impaired': { rule: 'wounds.critical' },
  'speech-drowned': { rule: 'wounds.critical', tone: 'warning' },
  penalty: {
    rule: 'wounds.critical',
    tone: 'warning',
    stacks: true,
    describe: ({ tests = 'all_except_T', value = 0 }) => say(`penalty.${tests}`, { value: signed(value) }),
    modifyTest({ characteristic, tags }, { tests, location = 'body', value = 0 }, holder) {
      if (tests === 'all') return value
      if (tests === 'all_except_T') return characteristic !== 't' && value
      if (tests && tests !== 'using_limb') return PENALISED[tests].includes(characteristic) && value
      if (partOf(location) !== 'arm') return partOf(location) === 'leg' && tags.includes('mobility') && value
      const hand = sideOf(location) === mainHand(holder) ? 'main-hand' : 'off-hand'
      return (tags.includes('two-hands') || tags.includes(hand)) && value
    },
  },
  risk: {
    rule: 'wounds.critical',
    ongoing: true,
    comingUp: ({ name }, { value = 0 }) => say('soon.risk', { who: name, percent: value }),
    onRoundEnd: (holder, self, ctx) => rollWoundRisk(holder, self, ctx),
  },
  'danger-zone': {
    rule: 'wounds.critical',
    tone: 'warning',
    comingUp: ({ name }) => say('soon.danger-zone', { who: name }),
  },
  primed: {
    rule: 'wounds.critical',
    comingUp: ({ name }) => say('soon.primed', { who: name }),
    onExpire: (holder, _self, ctx) => detonate(holder, ctx),
  },

  // Characteristics, and what each does at 0.
  drained: {
    rule: 'wounds.characteristic',
    stacks: true,
    describe: ({ characteristic = 't', mode = 'subtract', value = 0 }) =>
      say(`drained.${mode}`, { what: say(`short.${characteristic}`), value }),
    characteristic(key, current, { characteristic, mode, value = 0 }) {
      if (key !== characteristic) return current
      if (mode === 'halve') return Math.ceil(current / 2)
      return mode === 'set' ? value : current - value
    },
    onRoundEnd(holder, { since = Infinity }, ctx) {
      if (now(holder.situation.scene) >= since + SECONDS.hour) recoverCharacteristics(holder, ctx)
    },
  },
  strengthless: { rule: 'wounds.characteristic-zero', ...OUT_COLD },
  paralysed: { rule: 'wounds.characteristic-zero', ...inert('helpless') },
  coma: { rule: 'wounds.characteristic-zero', ...OUT_COLD },
  senseless: {
    rule: 'wounds.characteristic-zero',
    modifyTest: ({ characteristic }) => characteristic !== 't' && -30,
  },
  nightmares: {
    rule: 'wounds.characteristic-zero',
    ...OUT_COLD,
    onEnd: (holder, _self, ctx) => gainInsanity(holder, 1, ctx),
  },
  speechless: { rule: 'wounds.characteristic-zero' },

  // A body in open space.
  freezing: {
    rule: 'hazard.frozen',
    tone: 'plain',
    comingUp: ({ name }) => say('soon.freezing', { who: name }),
    onExpire: (holder, _self, ctx) => afflict(holder, { id: 'frozen', until: untilCured() }, ctx),
  },
  frozen: { rule: 'hazard.frozen' },
  shattered: { rule: 'hazard.frozen' },
}
