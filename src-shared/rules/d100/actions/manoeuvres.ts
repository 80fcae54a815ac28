import { say, type IdsOf } from '../../../locales/message'
import { formula } from '../../dice/formula'
import { withWeapon, type ActionDefinition } from '../../fight/actions/definition'
import { term, type Context } from '../../fight/context'
import { chooseOne, isActing } from '../../fight/fighter'
import { alliesOf } from '../../fight/sides'
import { untilFightEnds, untilNextTurn } from '../../fight/timer'
import { AIMS, chooseOther } from '../attack/setup'
import { burstWeapons, suppress } from '../attack/suppression'
import { clearTrouble, troubleWith } from '../attack/weapon-state'
import { isGroup } from '../bodies/body'
import { characteristic } from '../characteristics'
import { conditionOn, has, invokes } from '../conditions/active'
import { setPosture, afflict, cureAll, drop } from '../conditions/afflict'
import { isMelee, isTwoHanded, type Weapon } from '../creature'
import { spend } from '../economy'
import type { Fighter } from '../game'
import { MELEE_MANOEUVRES } from '../melee/manoeuvres'
import { repairField } from '../protection/field'
import { enterSquadMode, useSquadAbility } from '../squad/modes'
import { isInSquadMode, sharesPool } from '../squad/pool'
import { passes, rollTest } from '../test'
import { mountedWeaponsOf } from '../vehicles/guns'
import { VEHICLE_MANOEUVRES } from '../vehicles/manoeuvres'
import { fateLeft, spendFate } from '../wounds/fate'
import { isPower } from '../psychic/power'
import { invoke } from '../psychic/threshold'
import { criticalDamage } from '../wounds/harm'
import { heal, reportCritical } from '../wounds/healing'
import { damagingWeapons, rollDamageOnly } from './damage-only'
import { giveFirstAid, isBleeding, isHurt, isSuspended, patientsOf, revive, staunch } from './first-aid'
import { move } from './move'
import { fireOverwatch, goOnOverwatch, watchingWeapons } from './overwatch'
import { reloadable, reload } from './reload'

/** Something other than an attack that a fighter does on its turn. */
export interface Manoeuvre extends ActionDefinition<Fighter> {
  /** The cost in Half Actions, if it is fixed. */
  halves?: 1 | 2
  play(actor: Fighter, target: Fighter | undefined, ctx: Context): void
}

export const MANOEUVRES: Record<IdsOf<'manoeuvre'>, Manoeuvre> = {
  ...VEHICLE_MANOEUVRES,
  move: {
    rule: 'd100.actions',
    offered: ({ combatant }) => combatant && !combatant.aboard,
    play: (actor, _target, ctx) => move(actor, ctx),
  },
  aim: {
    rule: 'd100.attack-modes',
    offered: (actor) => actor.combatant && !isGroup(actor),
    play(actor, _target, ctx) {
      const options = (['half', 'full'] as const).map((value) => ({ value, text: say(`aim.${value}`) }))
      const aim = ctx.one({ name: 'aim', text: '', initial: 'full', options })
      spend(actor, 'aim', aim === 'half' ? 1 : 2, ctx)
      setPosture(actor, { id: 'aiming', value: AIMS[aim], until: untilFightEnds() })
    },
  },
  defend: {
    rule: 'd100.attack-modes',
    offered: ({ combatant }) => combatant,
    halves: 2,
    play: (actor, _target, ctx) => afflict(actor, { id: 'defensive', until: untilNextTurn(actor) }, ctx),
  },
  suppress: {
    rule: 'd100.suppression',
    offered: (actor) => actor.combatant && burstWeapons(actor).length,
    play: (actor, target, ctx) =>
      withWeapon(burstWeapons(actor), ctx, (weapon) => suppress(actor, target, weapon, ctx)),
  },
  overwatch: {
    rule: 'd100.overwatch',
    halves: 2,
    offered: (actor) => actor.combatant && !isGroup(actor) && watchingWeapons(actor).length,
    play: (actor, _target, ctx) => goOnOverwatch(actor, ctx),
  },
  'overwatch-fire': {
    rule: 'd100.overwatch',
    common: true,
    offered: (actor) => conditionOn(actor, 'overwatch'),
    play: fireOverwatch,
  },
  delay: {
    rule: 'd100.delay',
    halves: 1,
    offered: (actor) => isActing(actor) && !conditionOn(actor, 'delaying'),
    play: (actor, _target, ctx) => afflict(actor, { id: 'delaying', until: untilNextTurn(actor) }, ctx),
  },
  ...MELEE_MANOEUVRES,
  invoke: {
    rule: 'psychic.threshold',
    offered: ({ combatant, creature, situation }) =>
      combatant && situation.options.focus === 'threshold' && creature.weapons.some(isPower),
    halves: 2,
    play: (actor, _target, ctx) => invoke(actor, ctx),
  },
  frenzy: {
    rule: 'd100.frenzy',
    halves: 2,
    offered: (actor) => actor.combatant && has(actor, 'may-frenzy') && !conditionOn(actor, 'frenzied'),
    play: (actor, _target, ctx) => afflict(actor, { id: 'frenzied', until: untilFightEnds() }, ctx),
  },
  'squad-mode': {
    rule: 'd100.cohesion',
    offered: (actor) => actor.combatant && sharesPool(actor) && !isInSquadMode(actor),
    play: (actor, _target, ctx) => enterSquadMode(actor, ctx),
  },
  'solo-mode': {
    rule: 'd100.cohesion',
    offered: isInSquadMode,
    play: (actor, _target, ctx) => cureAll(actor, 'squad-mode', ctx),
  },
  'squad-ability': {
    rule: 'd100.cohesion',
    common: true,
    offered: isInSquadMode,
    play: (actor, _target, ctx) => useSquadAbility(actor, ctx),
  },
  stand: {
    rule: 'd100.modifiers',
    common: true,
    offered: (actor) => conditionOn(actor, 'prone'),
    play(actor, _target, ctx) {
      spend(actor, 'stand', has(actor, 'slow-to-stand') ? 2 : invokes(actor, 'quick-stand', ctx) ? 0 : 1, ctx)
      drop(actor, 'slow-to-stand')
      cureAll(actor, 'prone', ctx)
    },
  },
  'break-free': {
    rule: 'd100.qualities',
    halves: 2,
    common: true,
    offered: (actor) => conditionOn(actor, 'snared'),
    play(actor, _target, ctx) {
      const rule = 'd100.qualities'
      const options = (['s', 'ag'] as const).map((value) => ({ value, text: say(`characteristic.${value}`) }))
      const initial = characteristic(actor, 's') >= characteristic(actor, 'ag') ? 's' : 'ag'
      const key = ctx.one({ name: 'characteristic', text: '', initial, options })
      const bonds = term(say('quality.snare'), -10 * (conditionOn(actor, 'snared')?.value ?? 0), rule)
      const modifiers = [...bonds, ...chooseOther(ctx)]
      if (rollTest(actor, { rule, characteristic: key, modifiers }, ctx).passed) cureAll(actor, 'snared', ctx)
      else ctx.report(rule, say('qualities.held-fast', { who: actor.name }), 'plain')
    },
  },
  ready: {
    rule: 'd100.actions',
    offered: (actor) => actor.combatant && !isGroup(actor) && actor.creature.weapons.length > 1,
    play: (actor, _target, ctx) =>
      withWeapon(actor.creature.weapons, ctx, (weapon) => {
        const isHandy =
          weapon.class === 'basic' || weapon.class === 'pistol' || (isMelee(weapon) && !isTwoHanded(weapon))
        spend(actor, 'ready', isHandy && invokes(actor, 'quick-draw', ctx) ? 0 : 1, ctx)
        ctx.report('d100.actions', say('weapon.ready', { weapon: weapon.name }), 'plain')
      }),
  },
  reload: {
    rule: 'd100.jam',
    common: true,
    offered: (actor) => reloadable(actor).length,
    play: (actor, _target, ctx) => reload(actor, ctx),
  },
  'clear-jam': {
    rule: 'd100.jam',
    halves: 2,
    common: true,
    offered: (actor) => inTrouble(actor, 'jammed').length,
    play: (actor, _target, ctx) =>
      withWeapon(inTrouble(actor, 'jammed'), ctx, (weapon) => {
        if (passes(actor, 'bs', say('purpose.unjam'), 'd100.jam', ctx)) makeReady(actor, weapon, ctx)
        else ctx.report('d100.jam', say('weapon.still-jammed', { weapon: weapon.name }), 'plain')
      }),
  },
  'pick-up': {
    rule: 'd100.actions',
    halves: 1,
    common: true,
    offered: (actor) => inTrouble(actor, 'dropped').length,
    play: (actor, _target, ctx) =>
      withWeapon(inTrouble(actor, 'dropped'), ctx, (weapon) => makeReady(actor, weapon, ctx)),
  },
  'repair-field': {
    rule: 'd100.fields',
    offered: (actor) => conditionOn(actor, 'overloaded'),
    play: (actor, _target, ctx) => repairField(actor, ctx),
  },
  extinguish: {
    rule: 'hazard.fire',
    halves: 2,
    common: true,
    offered: (actor) => conditionOn(actor, 'burning'),
    play(actor, _target, ctx) {
      const rule = 'hazard.fire'
      const modifiers = [...term(say('hazard.burning'), -20, rule), ...chooseOther(ctx)]
      if (rollTest(actor, { rule, characteristic: 'ag', modifiers }, ctx).passed)
        cureAll(actor, 'burning', ctx)
      else ctx.report(rule, say('peril.still-burns', { who: actor.name }), 'plain')
    },
  },
  'first-aid': {
    rule: 'd100.healing',
    halves: 2,
    offered: (actor) => patientsOf(actor, isHurt).length,
    play: giveFirstAid,
  },
  staunch: {
    rule: 'd100.blood-loss',
    halves: 2,
    common: true,
    offered: (actor) => [actor, ...alliesOf(actor)].some(isBleeding),
    play: staunch,
  },
  revive: {
    rule: 'd100.healing',
    halves: 2,
    offered: (actor) => patientsOf(actor, isSuspended).length,
    play: revive,
  },
  'fate-heal': {
    rule: 'd100.fate',
    offered: (actor) => fateLeft(actor) > 0 && actor.state.damage > 0,
    play(actor, _target, ctx) {
      spendFate(actor, ctx)
      const critical = criticalDamage(actor)
      heal(
        actor,
        ctx.roll({ name: 'heal', text: say('healing.heals'), dice: formula('1d5'), by: actor }).total,
      )
      reportCritical(actor, critical, ctx)
    },
  },
  'fate-recover': {
    rule: 'd100.fate',
    common: true,
    offered: (actor) => fateLeft(actor) > 0 && conditionOn(actor, 'stunned'),
    play(actor, _target, ctx) {
      spendFate(actor, ctx)
      cureAll(actor, 'stunned', ctx)
    },
  },
  'join-horde': {
    rule: 'horde.join',
    offered: (actor) => !isGroup(actor) && !conditionOn(actor, 'in-horde') && hordesBeside(actor).length,
    play(actor, _target, ctx) {
      const horde = chooseOne(hordesBeside(actor), ctx, { name: 'horde', text: say('attack.horde') })
      afflict(actor, { id: 'in-horde', horde: horde?.name, until: untilFightEnds() }, ctx)
    },
  },
  'leave-horde': {
    rule: 'horde.join',
    halves: 1,
    common: true,
    offered: (actor) => conditionOn(actor, 'in-horde'),
    play: (actor, _target, ctx) => cureAll(actor, 'in-horde', ctx),
  },
  'damage-only': {
    rule: 'd100.damage',
    offered: (actor) => actor.combatant && damagingWeapons(actor).length,
    play: rollDamageOnly,
  },
}

function inTrouble(actor: Fighter, trouble: 'jammed' | 'dropped'): Weapon[] {
  return [...mountedWeaponsOf(actor), ...actor.creature.weapons].filter(
    (weapon) => troubleWith(actor, weapon) === trouble,
  )
}

function makeReady(actor: Fighter, weapon: Weapon, ctx: Context): void {
  clearTrouble(actor, weapon)
  ctx.report('d100.jam', say('weapon.ready', { weapon: weapon.name }), 'good')
}

function hordesBeside(actor: Fighter): Fighter[] {
  return alliesOf(actor).filter(({ state }) => state.horde)
}
