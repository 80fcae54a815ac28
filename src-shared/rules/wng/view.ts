import { best } from '../../lists'
import { say, type Text } from '../../locales/message'
import { TONE_OF_BONUS } from '../abilities/bonus'
import { everyone } from '../fight/fighter'
import type { Gauge, FightNotice, PoolView } from '../fight/rule-set'
import { enemiesOf } from '../fight/sides'
import type { RuleKey, Tone } from '../fight/step'
import { conditionsOf, withTime } from '../fight/timer'
import { coverOf } from '../space/cover'
import { engagedWith } from '../space/engagement'
import { isVehicle } from '../vehicles/aboard'
import { sightNotice } from './actions/fear'
import { moraleIsDue } from './actions/mobs'
import { noticing, stealthOf } from './actions/stealth'
import { activeOn, conditionOn } from './afflict'
import { bodyOf, isOut } from './bodies/body'
import { multiActionDn } from './economy'
import { catalogueOf, type Fighter, type Wng, type WngSituation } from './game'
import { capOf, fullPersonalRuin, personalRuin, poolOf } from './pools'
import { faithLeft, fullFaith } from './soul/faith'
import { isExhausted, valueOf } from './values'
import { mostWoundsOf } from './vehicles/stats'
import { isPastItsWounds } from './vehicles/wreck'

export function gauge(fighter: Fighter): Gauge {
  return bodyOf(fighter).gauge(fighter)
}

export function tags(fighter: Fighter): FightNotice<Wng>[] {
  const notices = isOut(fighter) ? [] : stateTags(fighter)
  const active = activeOn(fighter)
  for (const [index, condition] of conditionsOf(fighter).entries()) {
    // The tag of the power that it sustains stands for that power's bonus too.
    if (condition.bonus && condition.sustainedBy?.startsWith(`${fighter.id}/`)) continue
    const entry = active.find(({ self }) => self === condition)?.entry
    const text = withTime(fighter, catalogueOf(fighter).describe(condition), condition.until)
    notices.push({
      text,
      rule: entry?.rule,
      tone: entry?.tone ?? (condition.bonus ? TONE_OF_BONUS : 'harm'),
      action: { type: 'cure', who: fighter.id, condition: index },
    })
  }
  return notices
}

/** Tags that are not conditions, and so have no action to remove them. */
function stateTags(fighter: Fighter): FightNotice<Wng>[] {
  const { shock } = fighter.state
  const { tag } = bodyOf(fighter)
  const stealth = stealthOf(fighter)
  const multi = fighter.combatant?.stance.multi
  const notices = tag ? [tag] : []
  const add = (rule: RuleKey, text: Text, tone: Tone = 'plain'): void => {
    notices.push({ text, rule, tone })
  }

  if (shock > 0)
    add('wng.wounded', say('wng.shock-of', { n: shock, max: valueOf(fighter, 'shock') ?? 0 }), 'warning')
  if (isExhausted(fighter)) add('wng.wounded', say('wng.exhausted'), 'harm')
  const [n, max] = [personalRuin(fighter), fullPersonalRuin(fighter)]
  if (n + max > 0) add('wng.pools', say('wng-ability.ruin-left', { n, max: Math.max(n, max) }))
  if (fullFaith(fighter) > 0)
    add('wng.faith', say('wng-soul.faith-left', { n: faithLeft(fighter), max: fullFaith(fighter) }))
  if (engagedWith(fighter).length > 0) add('wng.engaged', say('wng.engaged'))
  if (coverOf(fighter) > 0) add('wng.cover', say('wng.cover-tag', { n: coverOf(fighter) }))
  if (stealth !== undefined) add('wng.stealth', say('wng.stealth', { n: stealth }))
  if (multi) add('wng.multi-action', say('wng.multi', { left: multi.left, dn: multiActionDn(multi.actions) }))
  return notices
}

export function comingUp(situation: WngSituation): FightNotice<Wng>[] {
  const standing = everyone(situation).filter((each) => !isOut(each))
  return [
    ...sightNotice(situation),
    ...standing.flatMap((each) => [...upcomingFor(each), ...stealthNotice(each)]),
  ]
}

function upcomingFor(holder: Fighter): FightNotice<Wng>[] {
  const who = holder.name
  const notices = activeOn(holder).flatMap(({ entry, self }): FightNotice<Wng>[] =>
    entry.comingUp ? [{ text: entry.comingUp(holder, self), rule: entry.rule, tone: 'warning' }] : [],
  )
  if (moraleIsDue(holder))
    notices.push({ text: say('wng.soon.morale', { who }), rule: 'wng.mob', tone: 'warning' })
  if (isVehicle(holder) && isPastItsWounds(holder)) {
    const n = holder.state.wounds - mostWoundsOf(holder)
    notices.push({ text: say('wng.soon.breaks-up', { who, n }), rule: 'vehicle.wng-profile', tone: 'harm' })
  }
  if (holder.combatant?.stance.forfeits)
    notices.push({ text: say('wng.soon.forfeits', { who }), rule: 'wng.full-defence', tone: 'warning' })
  if (conditionOn(holder, 'holding')) {
    const action = { type: 'ruling', id: 'interrupt', who: holder.id } as const
    notices.push({
      text: say('wng.soon.holds', { who }),
      rule: 'wng.hold',
      tone: 'warning',
      action,
      verb: say('wng.ruling.interrupt'),
    })
  }
  return notices
}

/** A Stealth Score, shown against the keenest foe's Passive Awareness. */
function stealthNotice(hider: Fighter): FightNotice<Wng>[] {
  const score = stealthOf(hider)
  if (score === undefined) return []
  const keenest = best(enemiesOf(hider), (each) => valueOf(each, 'passiveAwareness'))
  if (!keenest) return []
  const values = {
    who: hider.name,
    score,
    foe: keenest.name,
    awareness: valueOf(keenest, 'passiveAwareness'),
  }
  if (noticing(hider).length === 0)
    return [{ text: say('wng.soon.unseen', values), rule: 'wng.stealth', tone: 'plain' }]
  const action = { type: 'ruling', id: 'found', who: hider.id } as const
  return [
    {
      text: say('wng.soon.noticed', values),
      rule: 'wng.stealth',
      tone: 'warning',
      action,
      verb: say('wng.ruling.found'),
    },
  ]
}

export function pools(situation: WngSituation): PoolView<Wng>[] {
  return (['glory', 'ruin'] as const).map((pool) => ({
    text: say(`wng.pool.${pool}`),
    rule: 'wng.pools',
    side: pool === 'glory' ? 'party' : 'foes',
    value: poolOf(situation, pool),
    max: capOf(situation, pool),
    raise: { type: 'pool', pool, by: 1 },
    lower: { type: 'pool', pool, by: -1 },
  }))
}
