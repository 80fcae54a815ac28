import { unarmedOf } from '../abilities/attack/granted-weapons'
import type { Manoeuvre } from '../actions/manoeuvres'
import { attack } from '../attack/attack'
import { has } from '../conditions/active'
import { disarm, feint, heldWeapons, knockDown, outmanoeuvre } from './contests'
import { disengage } from './disengage'
import { onFoe } from './foe'
import { gripOn, startGrapple, wrestle } from './grapple'
import { stun } from './stun'

export const MELEE_MANOEUVRES = {
  disengage: {
    rule: 'd100.disengage',
    halves: 2,
    offered: ({ combatant }) => combatant,
    play: (actor, _target, ctx) => disengage(actor, ctx),
  },
  unarmed: onFoe({
    rule: 'd100.unarmed',
    suits: () => true,
    play: (actor, foe, ctx) => attack(actor, foe, unarmedOf(actor), ctx),
  }),
  grapple: onFoe({ rule: 'd100.grapple', offered: (actor) => !gripOn(actor), play: startGrapple }),
  wrestle: {
    rule: 'd100.grapple',
    common: true,
    offered: gripOn,
    play: (actor, _target, ctx) => wrestle(actor, ctx),
  },
  feint: onFoe({ rule: 'd100.feint', halves: 1, play: feint }),
  'knock-down': onFoe({ rule: 'd100.knock-down', halves: 1, play: knockDown }),
  manoeuvre: onFoe({ rule: 'd100.manoeuvre', halves: 1, play: outmanoeuvre }),
  stun: onFoe({ rule: 'd100.stun', play: stun }),
  disarm: onFoe({
    rule: 'd100.disarm',
    halves: 2,
    offered: (actor) => has(actor, 'may-disarm'),
    suits: (foe) => heldWeapons(foe).length,
    play: disarm,
  }),
} satisfies Record<string, Manoeuvre>
