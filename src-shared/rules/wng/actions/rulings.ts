import { LIMITS } from '../../../limits'
import { keysOf } from '../../../lists'
import { say, type IdsOf, type Text } from '../../../locales/message'
import { ByHand, chooseTimer } from '../../fight/by-hand'
import type { Context } from '../../fight/context'
import type { Ruling } from '../../fight/deeds'
import { chooseSome, isActing } from '../../fight/participant'
import { isRunning, now } from '../../fight/scene'
import { afflict, conditionOn, cureAll } from '../afflict'
import { resilienceTerms } from '../attack/damage'
import { grenadesLeft, weaponState } from '../attack/weapon-state'
import { CONDITIONS } from '../conditions'
import { hasKeyword } from '../creature'
import type { Fighter, Wng } from '../game'
import { fall, heal, restoreShock, suffer } from '../harm'
import { engagedWith, isOut, othersOf, setEngaged } from '../sides'
import { BODY_PARTS } from '../state'
import { interrupt } from '../turns'
import { valueOf } from '../values'
import { callTest, deny } from './any-test'
import { fullDefence } from './defence'
import { formMob, isNameless, splitMob } from './mobs'
import { chooseDn } from './movement'
import { adjustStealth, beFound, stealthOf } from './stealth'

const isHidden = (subject: Fighter): boolean => stealthOf(subject) !== undefined

export const RULINGS: Record<IdsOf<'wng.ruling'>, Ruling<Wng>> = {
  interrupt: {
    rule: 'wng.hold',
    common: true,
    offered: (each) => conditionOn(each, 'holding') && !isOut(each),
    play: interrupt,
  },
  damage: {
    rule: 'wng.damage',
    common: true,
    playAll: callDamage,
  },
  test: { rule: 'wng.test', common: true, playAll: callTest },
  condition: {
    rule: 'wng.conditions',
    common: true,
    playAll: setCondition,
  },
  engage: { rule: 'wng.engaged', offered: ({ combatant }) => combatant, play: engage },
  defend: {
    rule: 'wng.full-defence',
    offered: (each) => isRunning(each.table) && !isActing(each),
    play: (each, ctx) => fullDefence(each, true, ctx),
  },
  deny: {
    rule: 'wng.deny',
    offered: (each) =>
      isRunning(each.table) &&
      (hasKeyword(each.creature, 'psyker') || (each.creature.skills.psychic ?? 0) > 0),
    play: deny,
  },
  noise: { rule: 'wng.stealth', offered: isHidden, play: adjustStealth },
  found: { rule: 'wng.stealth', offered: isHidden, play: beFound },
  hazard: { rule: 'wng.hazards', playAll: enterHazard },
  heal: { rule: 'wng.recovery', playAll: callHealing },
  injury: {
    rule: 'wng.dying',
    offered: ({ state }) => !state.mob,
    play(victim, ctx) {
      const options = [
        { value: 'memorable', text: say('wng.condition.memorable') } as const,
        ...BODY_PARTS.map((value) => ({ value, text: say(`wng.part.${value}`) })),
      ]
      const part = ctx.one({ name: 'part', text: '', initial: 'memorable', options })
      const since = now(victim.table.scene)
      afflict(victim, part === 'memorable' ? { id: part, since } : { id: 'traumatic', part, since }, ctx)
    },
  },
  'form-mob': { rule: 'wng.mob', offered: (each) => isNameless(each) && !isOut(each), play: formMob },
  'split-mob': {
    rule: 'wng.mob',
    offered: (each) => isNameless(each) && (each.state.mob?.size ?? 0) > 1,
    play: splitMob,
  },
  adjust: { play: adjust },
}

/** A hit that a player has rolled and called out. */
function callDamage(victims: Fighter[], ctx: Context): void {
  const rule = 'wng.damage'
  const amount = ctx.number({ name: 'amount', text: say('ruling.damage'), initial: 1, min: 0, max: 999 })
  const options = (['wounds', 'mortal', 'shock', 'soaked'] as const).map((value) => ({
    value,
    text: say(`wng.harm.${value}`),
  }))
  const kind = ctx.one({ name: 'kind', text: '', initial: 'wounds', options })
  const ap =
    kind === 'soaked' ? ctx.number({ name: 'ap', text: say('wng.ap'), initial: 0, min: -99, max: 99 }) : 0
  const question = {
    name: 'members',
    text: say('wng.members-hit'),
    initial: 1,
    min: 1,
    max: LIMITS.magnitude,
  }
  const members = victims.some(({ state }) => state.mob) ? ctx.number(question) : 1

  for (const victim of victims) {
    const here = ctx.at(victim.id)
    if (kind !== 'soaked') suffer(victim, { [kind]: amount, members }, here)
    else {
      const terms = [{ label: '', value: amount }, ...resilienceTerms(victim, Math.abs(ap), false)]
      suffer(victim, { wounds: here.sum(rule, terms, { text: victim.name }), members }, here)
    }
  }
}

function callHealing(patients: Fighter[], ctx: Context): void {
  const number = (name: string, text: Text, initial: number, asked: boolean): number =>
    asked ? ctx.number({ name, text, initial, min: 0, max: 999 }) : 0
  const anySingle = patients.some(({ state }) => !state.mob)
  const wounds = number('wounds', say('wng.harm.wounds'), 1, anySingle)
  const shock = number('shock', say('wng.harm.shock'), 0, anySingle)
  const members = number(
    'members',
    say('wng.members'),
    1,
    patients.some(({ state }) => state.mob),
  )
  for (const patient of patients) {
    const { mob } = patient.state
    if (mob) mob.size = Math.max(mob.size, Math.min(mob.start, mob.size + members))
    else {
      heal(patient, wounds, ctx.at(patient.id))
      restoreShock(patient, shock, ctx.at(patient.id))
    }
  }
}

function setCondition(holders: Fighter[], ctx: Context): void {
  const options = keysOf(CONDITIONS)
    .filter((id) => CONDITIONS[id].pickable)
    .map((value) => ({ value, text: say(`wng.condition.${value}`) }))
  const id = ctx.one({ name: 'condition', text: '', initial: 'hindered', options })
  const { valued, lasts = 'fight' } = CONDITIONS[id]
  const value = valued && ctx.number({ name: 'value', text: '', initial: 1, min: 1, max: 99 })
  const dn = id === 'poisoned' ? chooseDn(ctx) : undefined
  const timerOf = chooseTimer(lasts, ctx)
  for (const holder of holders) afflict(holder, { id, value, dn, until: timerOf(holder) }, ctx.at(holder.id))
}

function engage(subject: Fighter, ctx: Context): void {
  const others = othersOf(subject)
  const initial = engagedWith(subject).map(({ id }) => id)
  const engaged = chooseSome(others, ctx, { name: 'with', text: say('wng.engaged-with'), initial })
  for (const other of others) setEngaged(subject, other, engaged.includes(other))
  const what =
    engaged.length > 0
      ? say('wng.engaged-tag', { who: engaged.map(({ name }) => name) })
      : say('wng.disengaged')
  ctx.report('wng.engaged', say('status.gains', { who: subject.name, what }), 'plain')
}

function enterHazard(victims: Fighter[], ctx: Context): void {
  const options = [
    { value: 'falling', text: say('peril.falling') } as const,
    ...(['suffocating', 'holding-breath'] as const).map((value) => ({
      value,
      text: say(`wng.condition.${value}`),
    })),
  ]
  const id = ctx.one({ name: 'hazard', text: '', initial: 'falling', options })
  const metres =
    id === 'falling'
      ? ctx.number({ name: 'metres', text: say('critical.metres'), initial: 5, min: 0, max: 999 })
      : 0
  for (const victim of victims.filter((each) => !isOut(each))) {
    if (id === 'falling') fall(victim, metres, ctx.at(victim.id))
    else afflict(victim, { id, rounds: 0 }, ctx.at(victim.id))
  }
}

function adjust(subject: Fighter, ctx: Context): void {
  const { state, creature } = subject
  const hand = new ByHand(subject, ctx)
  hand.identity()
  if (state.mob) {
    state.mob.size = hand.number('gauge', say('wng.members'), state.mob.size, LIMITS.magnitude)
    state.mob.start = Math.max(state.mob.start, state.mob.size)
  } else {
    const max = valueOf(subject, 'wounds')
    const left = hand.number('gauge', say('stat.wounds'), Math.max(0, max - state.wounds), max)
    if (left > 0 || state.wounds < max) state.wounds = max - left
    if (valueOf(subject, 'shock') !== null)
      state.shock = hand.number('shock', say('wng.shock'), state.shock, 999)
    state.dead = hand.flag('dead', say('mark.dead'), state.dead)
  }
  if (subject.player) state.wrath = hand.number('wrath', say('wng.pool.wrath'), state.wrath, 99)
  state.ammo = hand.number('ammo', say('wng.ammo'), state.ammo, 99)
  for (const weapon of creature.weapons.filter(({ kind }) => kind === 'grenade')) {
    const left = hand.number(
      `grenades-${weapon.id}`,
      weapon.name,
      grenadesLeft(subject, weapon),
      weapon.carried,
    )
    if (left !== grenadesLeft(subject, weapon)) weaponState(subject, weapon).thrown = weapon.carried - left
  }
  hand.report()
  if (state.wounds <= valueOf(subject, 'wounds')) cureAll(subject, 'dying', ctx)
}
