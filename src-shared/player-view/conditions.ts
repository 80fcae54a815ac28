import type { Message, MessageKey, Param } from '../locales/message'

/** The conditions that players can see on any fighter. */
const OBVIOUS = new Set<string>([
  'condition.ablaze',
  'condition.aiming',
  'condition.bleeding',
  'condition.blinded',
  'condition.coma',
  'condition.crippled',
  'condition.defensive',
  'condition.flailing',
  'condition.flat-out',
  'condition.fleeing',
  'condition.frenzied',
  'condition.frozen',
  'condition.helpless',
  'condition.immobilised',
  'condition.overturned',
  'condition.panicked',
  'condition.paralysed',
  'condition.pinned',
  'condition.prone',
  'condition.running',
  'condition.snared',
  'condition.stunned',
  'condition.surprised',
  'condition.torn-open',
  'condition.unconscious',
  'condition.under-way',
  'condition.weaving',
  'condition.withdrawing',
  'hazard.burning',
  'hazard.in-fire',
  'wng.condition.all-out',
  'wng.condition.ambushed',
  'wng.condition.bleeding',
  'wng.condition.blinded',
  'wng.condition.breakneck',
  'wng.condition.burning',
  'wng.condition.dying',
  'wng.condition.falling-back',
  'wng.condition.fleeing',
  'wng.condition.flying',
  'wng.condition.frenzied',
  'wng.condition.full-defence',
  'wng.condition.hatches-open',
  'wng.condition.hindered',
  'wng.condition.moving',
  'wng.condition.out-of-control',
  'wng.condition.pinned',
  'wng.condition.prone',
  'wng.condition.restrained',
  'wng.condition.staggered',
  'wng.condition.swimming',
  'wng.condition.terror',
  'wng.condition.unconscious',
  'wng.condition.vulnerable',
  'wng.condition.weaving',
  'wng.exhausted',
] satisfies MessageKey[])

/** What stops a fighter, and then what may kill it or hampers it most. */
const URGENT: string[] = [
  'wng.condition.dying',
  'wng.condition.unconscious',
  'condition.unconscious',
  'condition.coma',
  'condition.nightmares',
  'condition.strengthless',
  'condition.paralysed',
  'condition.helpless',
  'condition.stunned',
  'condition.flailing',
  'condition.no-actions',
  'condition.absent',
  'condition.out-of-step',
  'condition.surprised',
  'condition.ablaze',
  'hazard.burning',
  'wng.condition.burning',
  'condition.bleeding',
  'wng.condition.bleeding',
  'condition.risk',
  'condition.grappled',
  'condition.half-action',
] satisfies MessageKey[]

/** Lower comes first, since a tile cuts off what does not fit. After the urgent come hazards, then what anyone can see. */
export function urgencyOf(condition: Message): number {
  const key = unwrapped(condition)?.key ?? ''
  if (URGENT.includes(key)) return URGENT.indexOf(key)
  return URGENT.length + (key.startsWith('hazard.') ? 0 : OBVIOUS.has(key) ? 1 : 2)
}

/** The further conditions that players know of on their own characters. */
const OWN =
  /^(condition|injury|maimed|hazard|penalty|drained|wng\.condition)\.|^(status\.fatigue|wng\.shock-of)$/

/** Messages that wrap a condition with a time, rating or body part, each with the param that holds the condition. */
const WRAPPERS = new Map<string, string>([
  ['status.timed', 'what'],
  ['status.rated', 'what'],
  ['status.gains', 'who'],
] satisfies [MessageKey, string][])

/** The only strings that are safe to show: a signed number, or a selector in an injury's message. */
const SAFE_PARAM = /^([+−]\d+|right|left|lost|broken|useless)$/

function isMessage(param: Param | undefined): param is Message {
  return typeof param === 'object' && !Array.isArray(param)
}

export function unwrapped(text: Param | undefined): Message | undefined {
  if (!isMessage(text)) return undefined
  const inner = WRAPPERS.get(text.key)
  return inner ? unwrapped(text.params?.[inner]) : text
}

/** True if `param` holds only the app's own messages and numbers, and so cannot leak a name or a GM's note. */
function isImpersonal(param: Param): boolean {
  if (typeof param === 'number') return true
  if (typeof param === 'string') return SAFE_PARAM.test(param)
  return (Array.isArray(param) ? param : Object.values(param.params ?? {})).every(isImpersonal)
}

/** What players may see of a condition: its details on their own characters, and only its name on anyone else. */
export function publicCondition(text: Param | undefined, own: boolean): Message | undefined {
  const condition = unwrapped(text)
  if (!condition || !isMessage(text)) return undefined
  const obvious = OBVIOUS.has(condition.key)
  if (own && (obvious || OWN.test(condition.key))) return [text, condition].find(isImpersonal)
  return obvious ? { key: condition.key } : undefined
}
