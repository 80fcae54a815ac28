import type { Words } from '../../../abilities/vocabulary'
import type { D100 } from '../../game'
import { DAMAGE_EFFECTS } from './effects'
import { DAMAGE_FACTS } from './facts'
import { DAMAGE_HOOKS } from './hooks'

const DEALT = ['other', 'strike', 'harm'] as const
const ATTACK = ['attack', 'hit']
const ALWAYS = ['always']

export const DAMAGE_WORDS: Partial<Words<D100>> = {
  triggers: {
    lands: { text: 'd100-on.lands', gives: DEALT },
    wounds: { text: 'd100-on.wounds', gives: DEALT },
    critical: { text: 'd100-on.critical', gives: DEALT },
    fury: { text: 'd100-on.fury', gives: ['other', 'strike'] },
    kills: { text: 'd100-on.kills', gives: ['other', 'strike'] },
    struck: { text: 'd100-on.struck', gives: ['other', 'strike'] },
    evades: { text: 'd100-on.evades', gives: ['other', 'strike', 'result'] },
    shielded: { text: 'd100-on.shielded', gives: ['other', 'strike'] },
    damaged: { text: 'd100-on.damaged', gives: DEALT },
    hurt: { text: 'd100-on.hurt', gives: DEALT },
    slain: { text: 'd100-on.slain' },
  },
  facts: DAMAGE_FACTS,
  effects: { ...DAMAGE_EFFECTS, ...DAMAGE_HOOKS },
  stats: {
    damage: { text: 'd100-stat.damage', on: ATTACK, dice: true },
    dice: { text: 'd100-stat.dice', on: ATTACK },
    'spare-dice': { text: 'd100-stat.spare-dice', on: ATTACK },
    penetration: { text: 'd100-stat.penetration', on: ATTACK, dice: true },
    critical: { text: 'd100-stat.critical', on: ['critical'], dice: true },
    magnitude: { text: 'd100-stat.magnitude', on: [...ATTACK, 'wounds'], dice: true },
    soak: { text: 'd100-stat.soak', on: ['damaged'] },
    armour: { text: 'd100-stat.armour', on: ['damaged'] },
    cover: { text: 'd100-stat.cover', on: ['damaged', ...ATTACK] },
    'damage-taken': { text: 'd100-stat.damage-taken', on: ['damaged'], dice: true },
    reactions: { text: 'd100-stat.reactions', on: ALWAYS },
    evasions: { text: 'd100-stat.evasions', on: ALWAYS },
    dodges: { text: 'd100-stat.dodges', on: ALWAYS },
    parries: { text: 'd100-stat.parries', on: ALWAYS },
  },
  flags: {
    'parries-shots': { text: 'd100-flag.parries-shots', on: ['attacked'] },
    'parries-frenzied': { text: 'd100-flag.parries-frenzied', on: ALWAYS },
    'free-parries': { text: 'd100-flag.free-parries', on: ALWAYS },
    intercepts: { text: 'd100-flag.intercepts', on: ['struck'] },
    'ignores-criticals': { text: 'd100-flag.ignores-criticals', on: ['damaged'] },
    'defers-wounds': { text: 'd100-flag.defers-wounds', on: ALWAYS },
    'sure-fury': { text: 'd100-flag.sure-fury', on: [...ATTACK, 'fury'] },
    'doubles-magnitude': { text: 'd100-flag.doubles-magnitude', on: [...ATTACK, 'wounds'] },
    unharmed: { text: 'd100-flag.unharmed', on: ['damaged'] },
    daemonic: { text: 'd100-flag.daemonic', on: ALWAYS },
    incorporeal: { text: 'd100-flag.incorporeal', on: ALWAYS },
    'no-anatomy': { text: 'd100-flag.no-anatomy', on: ALWAYS },
    'true-grit': { text: 'd100-flag.true-grit', on: ALWAYS },
  },
  quantities: {
    dos: { text: 'd100-amount.dos', needs: 'strike', of: (_owner, { result }) => result?.degrees ?? 0 },
    dos_pairs: {
      text: 'd100-amount.dos-pairs',
      needs: 'strike',
      of: (_owner, { result }) => Math.floor((result?.degrees ?? 0) / 2),
    },
    dealt: { text: 'd100-amount.dealt', needs: 'harm', of: (_owner, { harm }) => harm?.amount ?? 0 },
  },
}
