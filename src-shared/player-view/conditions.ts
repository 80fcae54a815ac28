import type { Message, MessageKey, Param } from '../locales/message'

/** What anyone on the field can see of a foe. */
const OBVIOUS = new Set<string>([
  'condition.aiming',
  'condition.bleeding',
  'condition.blinded',
  'condition.coma',
  'condition.crippled',
  'condition.defensive',
  'condition.flailing',
  'condition.fleeing',
  'condition.frenzied',
  'condition.frozen',
  'condition.helpless',
  'condition.panicked',
  'condition.paralysed',
  'condition.pinned',
  'condition.prone',
  'condition.running',
  'condition.snared',
  'condition.stunned',
  'condition.surprised',
  'condition.unconscious',
  'condition.withdrawing',
  'hazard.burning',
  'hazard.in-fire',
  'wng.condition.all-out',
  'wng.condition.ambushed',
  'wng.condition.bleeding',
  'wng.condition.blinded',
  'wng.condition.burning',
  'wng.condition.dying',
  'wng.condition.falling-back',
  'wng.condition.fleeing',
  'wng.condition.flying',
  'wng.condition.frenzied',
  'wng.condition.full-defence',
  'wng.condition.hindered',
  'wng.condition.pinned',
  'wng.condition.prone',
  'wng.condition.restrained',
  'wng.condition.staggered',
  'wng.condition.swimming',
  'wng.condition.terror',
  'wng.condition.unconscious',
  'wng.condition.vulnerable',
  'wng.exhausted',
] satisfies MessageKey[])

/** What players also know of their own characters. */
const OWN =
  /^(condition|injury|maimed|hazard|penalty|drained|wng\.condition)\.|^(status\.fatigue|wng\.shock-of)$/

/** The messages that add a time, a rating or a part of the body to a condition, and where each keeps it. */
const WRAPPERS = new Map<string, string>([
  ['status.timed', 'what'],
  ['status.rated', 'what'],
  ['status.gains', 'who'],
] satisfies [MessageKey, string][])

/** A signed number, or what picks an injury's wording. */
const SAFE_PARAM = /^([+−]\d+|right|left|lost|broken|useless)$/

function isMessage(param: Param | undefined): param is Message {
  return typeof param === 'object' && !Array.isArray(param)
}

function unwrapped(text: Param | undefined): Message | undefined {
  if (!isMessage(text)) return undefined
  const inner = WRAPPERS.get(text.key)
  return inner ? unwrapped(text.params?.[inner]) : text
}

/** Made of the app's own messages and of numbers, so that it can name nobody and quote nothing. */
function isImpersonal(param: Param): boolean {
  if (typeof param === 'number') return true
  if (typeof param === 'string') return SAFE_PARAM.test(param)
  return (Array.isArray(param) ? param : Object.values(param.params ?? {})).every(isImpersonal)
}

/** A condition as the players may have it: whole on their own characters, and by name alone on anyone else. */
export function publicCondition(text: Param | undefined, own: boolean): Message | undefined {
  const condition = unwrapped(text)
  if (!condition || !isMessage(text)) return undefined
  const obvious = OBVIOUS.has(condition.key)
  if (own && (obvious || OWN.test(condition.key))) return [text, condition].find(isImpersonal)
  return obvious ? { key: condition.key } : undefined
}
