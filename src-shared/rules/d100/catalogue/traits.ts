import { BLINDNESS, type ConditionEntry } from '../conditions/entry'

/** The talents and traits that take effect from a stat block. */
const ENTRIES = {
  ambidextrous: { rule: 'd100.two-weapons', grants: ['ambidextrous'] },
  'auto-stabilised': {
    rule: 'd100.modifiers',
    aliases: ['Auto-stabilized', 'Bulging Biceps'],
    grants: ['braced'],
  },
  blind: { rule: 'd100.modifiers', ...BLINDNESS },
  daemonic: { rule: 'd100.damage', rated: true },
  fear: { rule: 'd100.fear', rated: true },
  fearless: {
    rule: 'd100.fear',
    aliases: ['Бесстрашный', 'Бесстрашная'],
    grants: ['fearless', 'fear-proof'],
  },
  frenzy: { rule: 'd100.frenzy' },
  'lightning-attack': { rule: 'd100.attack-modes', grants: ['lightning-attack'] },
  swarm: { rule: 'horde.create', aliases: ['Рой'] },
  'swift-attack': { rule: 'd100.attack-modes', aliases: ['Стремительная атака'], grants: ['swift-attack'] },
  'true-grit': { rule: 'd100.damage' },
  wielder: { rule: 'd100.two-weapons', grants: ['wielder-melee', 'wielder-ranged'] },
  'wielder-melee': { rule: 'd100.two-weapons', grants: ['wielder-melee'] },
  'wielder-ranged': {
    rule: 'd100.two-weapons',
    aliases: ['Two-Weapon Wielder (Ranged)'],
    grants: ['wielder-ranged'],
  },
} satisfies Record<string, ConditionEntry>

export const TRAITS: Record<keyof typeof ENTRIES, ConditionEntry> = ENTRIES
