import {
  Activity,
  Angry,
  ArrowDownToLine,
  Asterisk,
  BatteryLow,
  Bone,
  ChevronsDown,
  Crosshair,
  Droplet,
  Eye,
  EyeOff,
  Feather,
  Flame,
  FlaskRound,
  Footprints,
  Ghost,
  HeartCrack,
  Link,
  Moon,
  Shield,
  ShieldOff,
  Snowflake,
  Sparkles,
  Swords,
  Wind,
  Zap,
} from '@lucide/vue'
import type { Component } from 'vue'
import type { Text } from '@shared/locales/message'
import { unwrapped } from '@shared/player-view/conditions'

/** By the last part of a condition's message key, which the games share where they mean the same. */
const ICONS: [Component, string[]][] = [
  [Flame, ['burning', 'in-fire']],
  [Droplet, ['bleeding']],
  [ArrowDownToLine, ['prone']],
  [ChevronsDown, ['pinned']],
  [Sparkles, ['stunned', 'staggered']],
  [Zap, ['surprised', 'ambushed']],
  [EyeOff, ['blinded']],
  [Moon, ['unconscious', 'coma', 'helpless']],
  [HeartCrack, ['dying']],
  [Link, ['snared', 'restrained', 'grappled', 'grappling']],
  [Snowflake, ['frozen', 'paralysed']],
  [Ghost, ['fear', 'terror', 'panicked', 'fleeing']],
  [Angry, ['frenzied']],
  [Activity, ['shock-of']],
  [Bone, ['crippled', 'hindered']],
  [BatteryLow, ['fatigue', 'exhausted']],
  [FlaskRound, ['poisoned']],
  [Wind, ['suffocating', 'suffocation-active', 'vacuum-sudden']],
  [ShieldOff, ['vulnerable']],
  [Shield, ['defensive', 'full-defence', 'guarded']],
  [Swords, ['all-out']],
  [Crosshair, ['aiming']],
  [Eye, ['overwatch']],
  [Footprints, ['running', 'withdrawing', 'falling-back']],
  [Feather, ['flying']],
]

/** `isOwn` is false for the sign that all the rarer conditions share. */
export function iconFor(condition: Text): { icon: Component; isOwn: boolean } {
  const id = unwrapped(condition)?.key.split('.').at(-1) ?? ''
  const [icon] = ICONS.find(([, ids]) => ids.includes(id)) ?? []
  return { icon: icon ?? Asterisk, isOwn: icon !== undefined }
}
