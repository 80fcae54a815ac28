import { say, type Message } from '@shared/locales/message'
import { SECONDS } from '@shared/rules/fight/scene'

/** A moment on the campaign's clock, which starts on day 1. */
export function sayDate(clock: number): Message {
  const digits = (value: number): string => String(Math.floor(value)).padStart(2, '0')
  const time = `${digits((clock % SECONDS.day) / SECONDS.hour)}:${digits((clock % SECONDS.hour) / SECONDS.minute)}`
  return say('time.date', { day: 1 + Math.floor(clock / SECONDS.day), time })
}
